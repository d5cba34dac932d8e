#pragma once

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/strand.hpp>

#include "server/http/listener.hpp"

namespace roadstar::server {

using Strand = boost::asio::strand<boost::asio::io_context::executor_type>;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Strand>;

// What all connections share. It outlives them.
struct Terms {
  Handler handler;  // called from any of the threads
  std::chrono::milliseconds patience;
  std::atomic<bool> stopping = false;
};

// Answers the socket's requests one after another, until it closes, falls silent or the server stops.
void converse(Socket socket, const Terms& terms);

}  // namespace roadstar::server
