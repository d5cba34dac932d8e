#include "server/http/listener.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <future>
#include <thread>

#include "support/scratch.hpp"

namespace roadstar::test {
namespace {

using namespace std::chrono_literals;
using server::Listener;

// A listener with one thread. It echoes the target; "/large" is long, and "/held" waits to be let go.
struct Running {
  explicit Running(std::chrono::milliseconds patience = Listener::kPatience)
      : listener("127.0.0.1", 0, patience) {}
  ~Running() {
    if (!stopped) stop();
  }

  void stop() {
    stopped = true;
    std::raise(SIGTERM);
  }

  server::Response answer(const server::Request& request) {
    if (request.target == "/large") {
      server::Response large;
      large.body.resize(30'000'000, 'x');
      return large;
    }
    if (request.target == "/held") {
      holding.set_value();
      while (!let_go && !request.abandoned()) std::this_thread::sleep_for(1ms);
    }
    return {.body = std::string(request.target)};
  }

  Listener listener;
  std::promise<void> holding;
  std::atomic<bool> let_go = false;
  bool stopped = false;
  std::array<server::Handler, 1> handlers{std::bind_front(&Running::answer, this)};
  std::jthread thread{[this] { listener.run(handlers); }};
};

class Client {
 public:
  Client(const Running& running, const std::string& text) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const std::string url = running.listener.address();
    const sockaddr_in address{
        AF_INET, htons(std::stoi(url.substr(url.rfind(':') + 1))), {htonl(INADDR_LOOPBACK)}};
    REQUIRE(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
    say(text);
  }
  Client(const Client&) = delete;
  ~Client() { close(socket_); }

  void say(const std::string& text) const {
    REQUIRE(send(socket_, text.data(), text.size(), MSG_NOSIGNAL) == std::ssize(text));
  }

  // Until the server closes the connection.
  [[nodiscard]] std::string hear() const {
    std::string all;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(socket_, buffer.data(), buffer.size())) > 0;)
      all.append(buffer.data(), count);
    return all;
  }

 private:
  int socket_;
};

std::string get(const std::string& target) { return "GET " + target + " HTTP/1.1\r\n\r\n"; }
std::string last(const std::string& target) {
  return "GET " + target + " HTTP/1.1\r\nConnection: close\r\n\r\n";
}

TEST_CASE("one connection carries several requests") {
  const Running running;
  const std::string replies =
      Client(running, get("/one") + "HEAD /two HTTP/1.1\r\n\r\n" + last("/three")).hear();
  CHECK(contains(replies, "/oneHTTP/1.1 200"));
  CHECK(contains(replies, "Content-Length: 4\r\n\r\nHTTP/1.1 200"));
  CHECK(replies.ends_with("/three"));
}

TEST_CASE("a request that is too long or garbled is refused in words") {
  const Running running;
  CHECK(Client(running, last('/' + std::string(200'000, 'a'))).hear().starts_with("HTTP/1.1 200"));
  CHECK(Client(running, get('/' + std::string(2'000'000, 'a'))).hear().starts_with("HTTP/1.1 414"));
  CHECK(Client(running, "POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n")
            .hear()
            .starts_with("HTTP/1.1 413"));
  CHECK(Client(running, "\x16\x03\x01 hello\r\n\r\n").hear().starts_with("HTTP/1.1 400"));
}

TEST_CASE("slow and vanished clients hold up nobody, even on one thread") {
  Running running;
  const Client silent(running, "");
  const Client slow(running, "GET /slow HT");
  const Client deaf(running, get("/large"));
  {
    const Client gone(running, get("/held"));
    running.holding.get_future().wait();
  }
  CHECK(Client(running, last("/next")).hear().ends_with("/next"));
  slow.say("TP/1.0\r\n\r\n");
  CHECK(slow.hear().ends_with("/slow"));
}

TEST_CASE("a client that never finishes its request is dropped") {
  const Running running(10ms);
  CHECK(Client(running, "GET / HT").hear().empty());
}

TEST_CASE("after SIGTERM the requests in hand are answered, and idle connections closed") {
  Running running;
  const Client idle(running, "");
  const Client half(running, "GET /half HTTP/1.1\r\n");
  const Client held(running, get("/held"));
  running.holding.get_future().wait();
  const Client queued(running, get("/queued"));
  running.stop();
  running.let_go = true;
  CHECK(held.hear().ends_with("/held"));
  CHECK(queued.hear().ends_with("/queued"));
  CHECK(idle.hear().empty());
  half.say("\r\n");
  CHECK(half.hear().ends_with("/half"));
}

TEST_CASE("a port that is taken is an error with a remedy") {
  const Listener first("127.0.0.1", 0);
  const std::string url = first.address();
  CHECK_THROWS_WITH(Listener("127.0.0.1", std::stoi(url.substr(url.rfind(':') + 1))),
                    doctest::Contains("`port`"));
}

TEST_CASE("a target may name its host, and a reply has the date") {
  const Running running;
  const std::string reply = Client(running, last("http://localhost:5000/one?two")).hear();
  CHECK(reply.ends_with("\r\n\r\n/one?two"));
  CHECK(contains(reply, "\r\nDate: "));
  CHECK(contains(reply, " GMT\r\n"));
}

}  // namespace
}  // namespace roadstar::test
