#include "server/http/listener.hpp"

#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"
#include "server/http/connection.hpp"

namespace roadstar::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::chrono::milliseconds kPauseWhenFull{50};

thread_local const Handler* own_handler = nullptr;

}  // namespace

class Listener::Acceptor {
 public:
  Acceptor(const std::string& host, std::uint16_t port, std::chrono::milliseconds patience) try
      : terms_{[](const Request& request) { return (*own_handler)(request); }, patience},
        acceptor_(strand_, tcp::resolver(context_).resolve(host, std::to_string(port))->endpoint()),
        endpoint_(acceptor_.local_endpoint()) {
    acceptor_.non_blocking(true);
    signals_.async_wait([this](error_code, int) { stop(); });
    wait();
  } catch (const boost::system::system_error& error) {
    fail("cannot listen on {}, port {}: {}; choose another " OPTION("host") " or " OPTION(
             "port") " (0 is any free one)",
         quote(host), port, error.code().message());
  }

  [[nodiscard]] const tcp::endpoint& endpoint() const { return endpoint_; }

  void work(const Handler& handler) {
    own_handler = &handler;
    context_.run();
  }

 private:
  void wait() {
    acceptor_.async_wait(tcp::acceptor::wait_read, [this](error_code) { accept_and_wait(); });
  }

  void accept_and_wait() {
    if (terms_.stopping) return;
    if (accept_all()) return wait();
    pause_.expires_after(kPauseWhenFull);
    pause_.async_wait([this](error_code) { accept_and_wait(); });
  }

  // False if some must wait, for lack of file descriptors.
  bool accept_all() {
    while (true) {
      Socket socket(asio::make_strand(context_));
      error_code error;
      std::ignore = acceptor_.accept(socket, error);
      if (error) return error == asio::error::would_block;
      converse(std::move(socket), terms_);
    }
  }

  void stop() {
    terms_.stopping = true;
    signals_.clear();  // so that a second signal ends the program at once
    accept_all();
    acceptor_.close();
  }

  Terms terms_;
  asio::io_context context_;
  Strand strand_ = asio::make_strand(context_);
  tcp::acceptor acceptor_;
  tcp::endpoint endpoint_;
  asio::steady_timer pause_{strand_};
  asio::signal_set signals_{strand_, SIGTERM, SIGINT};
};

Listener::Listener(const std::string& host, std::uint16_t port, std::chrono::milliseconds patience)
    : acceptor_(std::make_unique<Acceptor>(host, port, patience)) {}

Listener::~Listener() = default;

std::string Listener::address() const {
  const tcp::endpoint& endpoint = acceptor_->endpoint();
  const std::string host = endpoint.address().to_string();
  return fmt::format("http://{}:{}", endpoint.address().is_v6() ? '[' + host + ']' : host, endpoint.port());
}

bool Listener::on_loopback() const { return acceptor_->endpoint().address().is_loopback(); }

void Listener::run(std::span<const Handler> handlers) {
  std::vector<std::jthread> threads;
  for (const Handler& handler : handlers) threads.emplace_back([&] { acceptor_->work(handler); });
}

}  // namespace roadstar::server
