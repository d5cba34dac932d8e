#include "cli/pairs.hpp"

#include <boost/container/small_vector.hpp>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/batches.hpp"
#include "cli/console.hpp"
#include "formats/files.hpp"
#include "output/batches/pair_rows.hpp"
#include "planner/queries/planner.hpp"
#include "planner/requests/rows.hpp"

namespace roadstar::cli {
namespace {

// After this many searches an index would have paid for itself.
constexpr std::size_t kRowsWorthAnIndex = 1000;
constexpr std::uint32_t kStatesWorthAnIndex = 20'000;

class PairsRun {
 public:
  PairsRun(const Atlas& atlas, const Query& query, const PairsFile& file, OutputOptions& output)
      : atlas_(atlas), file_(file), output_(output), size_(thread_count(atlas.threads())) {
    for (unsigned i = 0; i < thread_count(atlas.threads()); ++i)
      planners_.emplace_back(atlas, as_flag).configure(query);
  }

  void take(const formats::TableRow& row) {
    if (!writer_) return at_line(file_.path, row.line, [&] { take_header(row); });
    rows_.push_back({row.line, cells_.size(), row.cells.size()});
    for (const std::string_view cell : row.cells) cells_.push_back(cell);
    if (rows_.size() >= size_.get()) answer_batch();
  }

  ExitStatus finish() {
    if (!writer_)
      fail("{} is empty; it needs the header from,to and a row for each query", quote(file_.path));
    answer_batch();
    output_.finish(writer_->tail());
    return any_bad_ ? kBadInput : any_stopped_ ? kStoppedAtLimit : kDone;
  }

 private:
  struct Row {
    std::size_t line, first_cell, cell_count;
  };
  // What a run of consecutive rows gives.
  struct Answers {
    std::string text;
    std::vector<std::string> errors;
    bool stopped = false;
  };

  void take_header(const formats::TableRow& row) {
    const Header& header = header_.emplace(row.cells);
    const auto from = PlaceColumns::in(header, {"from", "origin", "source", "start"});
    const auto to = PlaceColumns::in(header, {"to", "destination", "target", "end", "dest"});
    if (!from || !to) {
      fail("the header starts with {} and lacks the columns from and to; add the line from,to on top",
           quote(row.cells.front()));
    }
    from_ = *from;
    to_ = *to;
    width_ = row.cells.size();
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < width_; ++i) {
      if ((i == from_.first && !from_.second) || (i == to_.first && !to_.second)) continue;
      others_.push_back(i);
      names.push_back(row.cells[i]);
    }
    output_.write(writer_.emplace(atlas_.map(), output_.format(), file_.with_paths, names).head());
  }

  void answer(Planner& planner, std::size_t number, Answers& answers) const {
    const Row& row = rows_[number];
    boost::container::small_vector<std::string_view, 8> cells(std::max(width_, row.cell_count)), others;
    for (std::size_t i = 0; i < row.cell_count; ++i) cells[i] = cells_[row.first_cell + i];
    for (const std::size_t column : others_) others.push_back(cells[column]);
    const std::string from = from_.text({cells.data(), cells.size()});
    const std::string to = to_.text({cells.data(), cells.size()});
    const output::PairRows::Query query{from, to, {others.data(), others.size()}};
    const bool is_first = done_ + number == 0;
    try {
      header_->check_width({cells.data(), cells.size()});
      for (const PlaceColumns& columns : {from_, to_}) columns.check({cells.data(), cells.size()});
      const auto [start, end] = locate(atlas_, from, to);
      const Route route = writer_->needs_roads() ? planner.route(start, end) : planner.cost(start, end);
      answers.stopped = answers.stopped || exit_status(route.status) == kStoppedAtLimit;
      writer_->append(answers.text, is_first, query, &route, "");
    } catch (const InputError& error) {
      answers.errors.push_back(
          fmt::format("{}, line {}: {}", printable(file_.path), row.line, error.message(as_flag)));
      writer_->append(answers.text, is_first, query, nullptr, error.message(as_flag));
    }
  }

  void answer_batch() {
    const std::size_t run = rows_.size() / (128 * planners_.size()) + 1;
    std::vector<Answers> all((rows_.size() + run - 1) / run);
    parallel_for(all.size(), planners_.size(), [&](unsigned worker, std::size_t item) {
      Answers answers;
      for (std::size_t i = item * run; i < std::min(rows_.size(), (item + 1) * run); ++i)
        answer(planners_[worker], i, answers);
      all[item] = std::move(answers);
    });
    std::string text;
    for (const Answers& answers : all) {
      text += answers.text;
      std::ranges::for_each(answers.errors, report_error);
      any_bad_ = any_bad_ || !answers.errors.empty();
      any_stopped_ = any_stopped_ || answers.stopped;
    }
    output_.write(text);
    size_.adjust(text.size());
    done_ += rows_.size();
    rows_.clear();
    cells_ = {};
    atlas_.messages().progress(fmt::format("{} pairs routed", done_), -1);
    if (done_ >= kRowsWorthAnIndex && atlas_.map().graph().state_count() >= kStatesWorthAnIndex &&
        planners_.front().algorithm() != search::Algorithm::hierarchy) {
      atlas_.messages().note(
          "for this many pairs, --algorithm hierarchy is far quicker; `roadstar build` saves its index");
    }
  }

  const Atlas& atlas_;
  const PairsFile& file_;
  OutputOptions& output_;
  std::vector<Planner> planners_;
  BatchSize size_;

  std::optional<Header> header_;
  PlaceColumns from_{}, to_{};
  std::size_t width_ = 0;
  std::vector<std::size_t> others_;
  std::optional<output::PairRows> writer_;

  std::vector<Row> rows_;
  StringsBuilder cells_;
  std::size_t done_ = 0;
  bool any_bad_ = false;
  bool any_stopped_ = false;
};

}  // namespace

ExitStatus route_pairs(const Atlas& atlas, const Query& query, const PairsFile& file, OutputOptions& output) {
  PairsRun run(atlas, query, file, output);
  formats::read_table(file.path, atlas.options().reading.encodings,
                      [&](const formats::TableRow& row) { run.take(row); });
  return run.finish();
}

}  // namespace roadstar::cli
