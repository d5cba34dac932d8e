#include <atomic>
#include <cstdio>
#include <deque>
#include <thread>

#include "base/parallel.hpp"
#include "cli/console.hpp"
#include "cli/map_options.hpp"
#include "compiled/compiled_map.hpp"
#include "server/access.hpp"
#include "server/http/listener.hpp"
#include "server/osrm/unit_converter.hpp"
#include "server/service.hpp"

namespace roadstar::cli {
namespace {

class ServeCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {9,
            "serve",
            "Serve a map page, a JSON API and OSRM's HTTP API",
            {"serve", "serve --map malta.roadstar --port 8080 --allow-origin http://localhost:3000"}};
  }

  void declare(Options& options) override {
    constexpr std::uint64_t kMostCells = 100'000'000;
    options.text("--host", "HOST", "The address to listen on (default: 127.0.0.1)", host_);
    options.count("--port", "The port; 0 picks a free one (default: 5000)", 0, UINT16_MAX,
                  [this](std::uint64_t n) { port_ = n; });
    options.texts("--allow-origin", "ORIGIN", "Let pages from this origin read the map; * is any",
                  settings_.origins);
    options.texts("--allow-host", "NAME", "Answer to this name too, beside localhost and addresses",
                  settings_.hosts);
    options.number("--timeout", "SECONDS", "The search time for one request (default: 10)",
                   [this](double seconds) { settings_.timeout_seconds = seconds; });
    options.count("--max-table", "The cells in one table (default: 1000000)", 1, kMostCells,
                  [this](std::uint64_t n) { settings_.most_table_cells = n; });
    options.number("--speed", "KMH", "Gives OSRM's durations where the map has only lengths (default: 60)",
                   [this](double speed) { settings_.speed = speed; });
    map_.declare(options);
  }

  ExitStatus run() override {
    if (settings_.speed == 0 || settings_.timeout_seconds == 0)
      fail("--speed and --timeout need a number above 0, not \"0\"");
    if (host_.empty()) fail("--host is empty; give an address, such as 127.0.0.1");
    server::check_origins(settings_);
    settings_.hosts.push_back(host_);
    const Atlas atlas = open();
    server::Listener listener(host_, port_);
    announce(atlas, listener);

    std::deque<server::Service> services;
    std::vector<server::Handler> handlers;
    handlers.reserve(thread_count(atlas.threads()));
    for (unsigned i = 0; i < thread_count(atlas.threads()); ++i)
      handlers.emplace_back(
          std::bind_front(&server::Service::respond, &services.emplace_back(atlas, settings_)));
    const std::jthread indexer([&](const std::stop_token& token) { build_index(atlas, token); });
    listener.run(handlers);
    return kDone;
  }

 private:
  enum class Phase { opening, serving, ending };

  // Once it serves, the notes are about clients' queries, and would fill the log.
  Atlas open() {
    Messages messages{.spelling = as_flag};
    messages.on_note = [this](std::string_view note) {
      if (phase_ == Phase::opening) console_.note(note);
    };
    messages.progress = [this](std::string_view job, double done) {
      if (phase_ == Phase::opening) console_.progress(job, done);
      if (phase_ == Phase::ending) fail("the server has stopped");
    };
    Atlas atlas = map_.open(Verify::always, messages);
    atlas.compiled().prepare();
    return atlas;
  }

  void announce(const Atlas& atlas, const server::Listener& listener) {
    clear_progress();
    const server::osrm::UnitConverter converter(atlas, settings_.speed);
    if (!converter.note().empty()) console_.note(converter.note());
    if (!listener.on_loopback()) console_.note("anyone who can reach this address can read the map");
    phase_ = Phase::serving;
    fmt::print("Listening on {}\n", listener.address());
    std::fflush(stdout);
  }

  // Until a map that came without an index has one, plain searches answer.
  void build_index(const Atlas& atlas, const std::stop_token& token) try {
    const std::stop_callback cancel(token, [this] { phase_ = Phase::ending; });
    atlas.build_index();
  } catch (const std::exception& error) {
    if (phase_ != Phase::ending) console_.note(fmt::format("serving without an index: {}", error.what()));
  }

  std::string host_ = "127.0.0.1";
  std::uint16_t port_ = 5000;
  server::Settings settings_;
  MapOptions map_;
  Messages console_ = console_messages();
  std::atomic<Phase> phase_ = Phase::opening;
};

const Registration kServeCommand(std::make_unique<ServeCommand>());

}  // namespace
}  // namespace roadstar::cli
