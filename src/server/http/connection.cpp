#include "server/http/connection.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>
#include <poll.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <optional>

namespace roadstar::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Strand>;

// Looking at the deadline now and then is cheaper than setting a timer for every read and write.
constexpr std::chrono::milliseconds kWatchEvery{250};
constexpr std::chrono::seconds kLinger{1};
constexpr std::size_t kDrainBytes = 65536;

// A client that speaks as to a proxy puts the host in the target, and then that one counts.
std::pair<std::string_view, std::string_view> host_and_target(std::string_view host,
                                                              std::string_view target) {
  constexpr std::string_view kScheme = "http://";
  if (!target.starts_with(kScheme)) return {host, target};
  target.remove_prefix(kScheme.size());
  const std::size_t path = std::min(target.find('/'), target.size());
  return {target.substr(0, path), path < target.size() ? target.substr(path) : "/"};
}

// Formatted once a second by each thread.
std::string_view date_now() {
  thread_local std::pair<std::time_t, std::string> last;
  if (const std::time_t now = std::time(nullptr); now != last.first)
    last = {now, fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(now))};
  return last.second;
}

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, const Terms& terms)
      : socket_(std::move(socket)), timer_(socket_.get_executor()), terms_(terms) {}

  void start() {
    error_code ignored;
    std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    read();
    watch();
  }

 private:
  // A completion handler that keeps the connection alive and goes on with `step`.
  auto then(void (Connection::*step)(error_code)) {
    return [self = shared_from_this(), step](error_code error, std::size_t) { ((*self).*step)(error); };
  }

  void watch() {
    timer_.expires_after(kWatchEvery);
    timer_.async_wait([weak = weak_from_this()](error_code) {
      if (const auto self = weak.lock()) self->look();
    });
  }

  void look() {
    error_code ignored;
    const bool idle = !parser_->got_some() && socket_.available(ignored) == 0;
    // Twice in a row, because a request may have been read and still wait for a thread.
    const bool stays_idle = std::exchange(was_idle_, idle && terms_.stopping) && idle;
    if (stays_idle || std::exchange(was_late_, Clock::now() > deadline_)) {
      std::ignore = socket_.close(ignored);
    } else {
      watch();
    }
  }

  void allow(Clock::duration time) {
    deadline_ = Clock::now() + time;
    was_late_ = was_idle_ = false;
  }

  void read() {
    parser_.emplace().header_limit(Listener::kMostRequestBytes);
    allow(terms_.patience);
    http::async_read_header(socket_, buffer_, *parser_, then(&Connection::answer));
  }

  void answer(error_code error) {
    if (error == http::error::header_limit || error == http::error::body_limit) {
      const auto message = fmt::format("the request is longer than {} bytes", Listener::kMostRequestBytes);
      return write(error_response(error == http::error::body_limit ? 413 : 414, "TooBig", message), false);
    }
    if (error) {
      const bool garbled = error.category() == make_error_code(http::error::bad_method).category() &&
                           error != http::error::end_of_stream && error != http::error::partial_message;
      if (garbled) write(error_response(400, "InvalidUrl", "this is not an HTTP request"), false);
      return;
    }
    const auto& head = parser_->get();
    const auto [host, target] = host_and_target(head[http::field::host], head.target());
    Response response = terms_.handler(
        {head.method_string(), target, host, head[http::field::origin], [this] { return hung_up(); }});
    // No request needs a body, so none is read, and nothing can follow one.
    write(std::move(response), head.keep_alive() && parser_->is_done() && !terms_.stopping);
  }

  [[nodiscard]] bool hung_up() {
    pollfd watched{socket_.native_handle(), POLLRDHUP, 0};
    return poll(&watched, 1, 0) > 0;
  }

  void write(Response response, bool keep_alive) {
    const auto& head = parser_->get();
    reply_.emplace(http::status::ok, head.version() == 10 ? 10 : 11, std::move(response.body));
    reply_->result(response.status);
    reply_->set(http::field::content_type, response.type);
    reply_->set(http::field::date, date_now());
    for (const auto& [name, value] : response.headers) reply_->insert(name, value);
    reply_->content_length(reply_->body().size());
    reply_->keep_alive(keep_alive);
    if (head.method() == http::verb::head) reply_->body().clear();
    allow(terms_.patience);
    http::async_write(socket_, *reply_, then(&Connection::go_on));
  }

  void go_on(error_code error) {
    const bool keep_alive = reply_->keep_alive();
    reply_.reset();
    if (error) return;
    if (keep_alive) return read();
    std::ignore = socket_.shutdown(Socket::shutdown_send, error);
    allow(kLinger);
    drain(error);
  }

  // Closing with input unread would reset the connection, and the client could lose the reply.
  void drain(error_code error) {
    if (!error) socket_.async_read_some(buffer_.prepare(kDrainBytes), then(&Connection::drain));
  }

  Socket socket_;
  Timer timer_;
  const Terms& terms_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  std::optional<http::response<http::string_body>> reply_;
  Clock::time_point deadline_;
  bool was_late_ = false;
  bool was_idle_ = false;
};

}  // namespace

void converse(Socket socket, const Terms& terms) {
  const Strand strand = socket.get_executor();
  asio::dispatch(strand, [made = std::make_shared<Connection>(std::move(socket), terms)] { made->start(); });
}

}  // namespace roadstar::server
