// An empty value is left out, and a list repeats its name.
export function searchParams(values) {
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) =>
      [value].flat().filter((item) => item !== "").map((item) => [name, item]),
    ),
  );
}

export async function ask(endpoint, values = {}, signal = undefined) {
  const response = await fetch(`api/${endpoint}?${searchParams(values)}`, { signal });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

// Runs a task that asks the server, and gives up the one before it.
export function latestOnly(task, onError) {
  let controller;
  return async (...values) => {
    controller?.abort();
    controller = new AbortController();
    const { signal } = controller;
    try {
      await task(signal, ...values);
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  };
}
