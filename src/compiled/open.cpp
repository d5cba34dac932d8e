#include <xxhash.h>

#include <filesystem>
#include <fstream>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "compiled/compiled_map.hpp"
#include "compiled/layout.hpp"
#include "compiled/on_demand.hpp"

namespace roadstar::compiled {
namespace {

// Up to this size, verifying a whole file costs little beside one query.
constexpr std::size_t kSmallFile = 8 << 20;

// The two ends of a file, which say what it is and where its sections lie.
class Directory {
 public:
  using Read = std::function<void(std::size_t offset, std::span<char> into)>;

  Directory(std::string name, std::size_t file_size, Read read)
      : name_(std::move(name)), read_(std::move(read)) {
    const Header header = file_size < sizeof(Header) ? Header{.magic = {}} : items_at<Header>(0, 1)[0];
    if (header.magic != kMagic) refuse("is not a compiled map");
    if (header.version != kFormatVersion) {
      fail(
          "{} has format version {}, and this roadstar reads version {}; get a newer roadstar, or build the "
          "map again",
          quote(name_), header.version, kFormatVersion);
    }
    if (file_size >= sizeof(Header) + sizeof(Trailer))
      trailer_ = items_at<Trailer>(file_size - sizeof(Trailer), 1)[0];
    if (trailer_.magic != kMagic || trailer_.file_size != file_size)
      refuse("is truncated or damaged at its end");
    expect(trailer_.entry_count <= body_size() / sizeof(Entry));
    const std::size_t size = trailer_.entry_count * sizeof(Entry);
    entries_ = items_at<Entry>(body_size() - size, trailer_.entry_count);
    expect(XXH3_64bits(entries_.data(), size) == trailer_.directory_checksum);
  }

  [[noreturn]] void refuse(std::string_view fault) const { throw InputError(refusal(name_, fault)); }

  void expect(bool holds) const {
    if (!holds) refuse("is damaged");
  }

  [[nodiscard]] std::size_t body_size() const { return trailer_.file_size - sizeof(Trailer); }
  [[nodiscard]] std::uint64_t checksum() const { return trailer_.checksum; }

  [[nodiscard]] std::optional<Entry> find(std::string_view path) const {
    const std::uint64_t hash = XXH3_64bits(path.data(), path.size());
    const auto found = std::ranges::lower_bound(entries_, hash, {}, &Entry::name_hash);
    return found != entries_.end() && found->name_hash == hash ? std::optional(*found) : std::nullopt;
  }

  [[nodiscard]] std::vector<std::uint64_t> block_checksums(const Entry& section) const {
    expect(section.offset > 0 && section.offset <= body_size());
    const std::size_t blocks = (section.offset + kBlockSize - 1) / kBlockSize;
    auto checksums = items_at<std::uint64_t>(section.offset, blocks + 1);
    expect(XXH3_64bits_withSeed(checksums.data(), blocks * sizeof(std::uint64_t),
                                trailer_.directory_checksum) == checksums.back());
    checksums.pop_back();
    return checksums;
  }

 private:
  template <class T>
  [[nodiscard]] std::vector<T> items_at(std::size_t offset, std::size_t count) const {
    std::vector<T> items(count);
    read_(offset, {reinterpret_cast<char*>(items.data()), count * sizeof(T)});
    return items;
  }

  std::string name_;
  Read read_;
  Trailer trailer_;
  std::vector<Entry> entries_;
};

class Reader : public Walker<Reader> {
 public:
  Reader(const Array<char>& bytes, const Directory& directory)
      : bytes_(std::make_shared<Array<char>>(bytes)), directory_(directory) {}

  template <Scalar T>
  void leaf(T& field) const {
    const auto items = view<std::conditional_t<std::is_same_v<T, bool>, std::uint8_t, T>>(entry());
    directory_.expect(items.size() == 1 || is_optional());
    if (!items.empty()) field = items[0];
  }

  template <class T>
  void leaf(Array<T>& field) const {
    field = {view<T>(entry()), bytes_};
  }

  template <class Container>
  void leaf(Container& field) const {
    const auto items = view<typename Container::value_type>(entry());
    field.assign(items.begin(), items.end());
  }

 private:
  [[nodiscard]] Entry entry() const {
    const auto found = directory_.find(path());
    directory_.expect(found || is_optional());
    return found.value_or(Entry{});
  }

  template <class T>
  [[nodiscard]] std::span<const T> view(const Entry& section) const {
    const std::size_t end = std::min(bytes_->size(), directory_.body_size());
    directory_.expect(section.offset <= end && section.size <= end - section.offset &&
                      section.offset % alignof(T) == 0 && section.size % sizeof(T) == 0);
    return {reinterpret_cast<const T*>(bytes_->data() + section.offset), section.size / sizeof(T)};
  }

  std::shared_ptr<const Array<char>> bytes_;
  const Directory& directory_;
};

CompiledMap restore(const Array<char>& bytes, const Directory& directory) {
  Reader reader(bytes, directory);
  CompiledMap compiled;
  compiled.fields(reader);
  const RoadMap& map = compiled.map;
  directory.expect(compiled.default_metric < map.metrics().size());
  for (const auto& derived : compiled.derived)
    directory.expect(derived.index.peek() == nullptr || derived.index.peek()->fits(map.graph()));
  return compiled;
}

// The checksum finds accidents; the other checks keep any bytes at all from crashing a query.
void verify_all(const Array<char>& bytes, const Directory& directory, const CompiledMap& compiled,
                unsigned threads) {
  const RoadMap& map = compiled.map;
  std::atomic<bool> sound = true;
  parallel_for(2 + compiled.derived.size(), threads, [&](unsigned /*worker*/, std::size_t job) {
    if (job == 0 && XXH3_64bits(bytes.data(), directory.body_size()) != directory.checksum())
      directory.refuse("is damaged: its checksum does not match");
    if ((job == 1 && !map.sound()) || (job > 1 && !compiled.derived[job - 2].sound(map.graph())))
      sound = false;
  });
  directory.expect(sound);
}

// Nothing for a file without block checksums.
std::optional<CompiledMap> open_on_demand(const std::shared_ptr<const MapFile>& file) {
  const Directory directory(file->name(), file->size(), std::bind_front(&MapFile::read, file));
  const auto section = directory.find(kBlockChecksums);
  if (!section) return std::nullopt;
  const auto bytes = read_on_demand(file, section->offset, directory.block_checksums(*section));
  return bytes ? std::optional(restore(*bytes, directory)) : std::nullopt;
}

}  // namespace

bool is_compiled_file(const std::string& path) {
  if (lowercase(path).ends_with(".roadstar")) return true;
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing)) return false;
  Header header{.magic = {}};
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(&header), sizeof header);
  return header.magic == kMagic && header.reserved == 0;
}

CompiledMap open(const std::string& path, Verify verify, unsigned threads) {
  const auto file = std::make_shared<const MapFile>(path);
  if (verify == Verify::as_read && file->size() > kSmallFile) {
    if (auto compiled = open_on_demand(file)) return std::move(*compiled);
  }
  return open(file->read_whole(threads), path, verify, threads);
}

CompiledMap open(const Array<char>& bytes, const std::string& name, Verify verify, unsigned threads) {
  const Directory directory(name, bytes.size(), [&](std::size_t offset, std::span<char> into) {
    std::ranges::copy(bytes.slice(offset, offset + into.size()), into.begin());
  });
  CompiledMap compiled = restore(bytes, directory);
  if (verify != Verify::never) verify_all(bytes, directory, compiled, threads);
  return compiled;
}

}  // namespace roadstar::compiled
