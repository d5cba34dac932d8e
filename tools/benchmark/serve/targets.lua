-- Makes wrk cycle through the request targets in a file, one a line.
-- With a count after the file's name, it stops after that many replies.
local requests, next_one, left = {}, 0, nil

function init(args)
  for target in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("GET", target)
  end
  left = tonumber(args[2])
  if not left then response = nil end
end

function request()
  next_one = next_one % #requests + 1
  return requests[next_one]
end

function response()
  left = left - 1
  if left == 0 then
    print("replies: all")
    os.exit(0)
  end
end
