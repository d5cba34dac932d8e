#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>

#include "server/http/message.hpp"

namespace roadstar::server {

using Handler = std::function<Response(const Request&)>;

// An HTTP/1.1 server. Waiting for a client takes no thread.
class Listener {
 public:
  static constexpr std::uint32_t kMostRequestBytes = 256 * 1024;
  static constexpr std::chrono::seconds kPatience{15};

  // Port 0 is any free one. A client has `patience` to send each request, and again to take its reply.
  Listener(const std::string& host, std::uint16_t port, std::chrono::milliseconds patience = kPatience);
  ~Listener();

  // "http://127.0.0.1:5000"
  [[nodiscard]] std::string address() const;
  [[nodiscard]] bool on_loopback() const;

  // Gives each handler a thread of its own. After SIGTERM or SIGINT it answers the requests in hand, and
  // returns.
  void run(std::span<const Handler> handlers);

 private:
  class Acceptor;
  std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace roadstar::server
