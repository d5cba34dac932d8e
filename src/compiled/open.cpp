#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

#include <cstring>
#include <filesystem>
#include <fstream>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "compiled/compiled_map.hpp"
#include "compiled/layout.hpp"

namespace roadstar::compiled {
namespace {

constexpr std::size_t kSmallFile = 8 << 20;

[[noreturn]] void refuse(const std::string& name, std::string_view fault) {
  fail("{} {}; make it again with `roadstar build`", quote(name), fault);
}

template <class T>
T copy_at(const Array<char>& bytes, std::size_t offset) {
  T value;
  std::memcpy(&value, bytes.data() + offset, sizeof value);
  return value;
}

class Reader : public Walker<Reader> {
 public:
  Reader(const Array<char>& bytes, const std::string& name)
      : bytes_(std::make_shared<Array<char>>(bytes)), name_(name) {
    if (bytes.size() < sizeof(Header) || copy_at<Header>(bytes, 0).magic != kMagic)
      refuse(name, "is not a compiled map");
    if (const auto version = copy_at<Header>(bytes, 0).version; version != kFormatVersion) {
      fail(
          "{} has format version {}, and this roadstar reads version {}; get a newer roadstar, or build the "
          "map again",
          quote(name), version, kFormatVersion);
    }
    if (bytes.size() >= sizeof(Header) + sizeof(Trailer)) trailer_ = copy_at<Trailer>(bytes, body_size());
    if (trailer_.magic != kMagic || trailer_.file_size != bytes.size())
      refuse(name, "is truncated or damaged at its end");
    expect(trailer_.entry_count <= body_size() / sizeof(Entry));
    const std::size_t size = trailer_.entry_count * sizeof(Entry);
    directory_ = view<Entry>({0, body_size() - size, size});
    expect(XXH3_64bits(directory_.data(), size) == trailer_.directory_checksum);
  }

  void expect(bool holds) const {
    if (!holds) refuse(name_, "is damaged");
  }

  [[nodiscard]] bool checksum_matches() const {
    return XXH3_64bits(bytes_->data(), body_size()) == trailer_.checksum;
  }

  template <Scalar T>
  void leaf(T& field) const {
    const auto items = view<std::conditional_t<std::is_same_v<T, bool>, std::uint8_t, T>>(entry());
    expect(items.size() == 1 || is_optional());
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
  [[nodiscard]] std::size_t body_size() const { return bytes_->size() - sizeof(Trailer); }

  [[nodiscard]] Entry entry() const {
    const std::uint64_t hash = XXH3_64bits(path().data(), path().size());
    const auto found = std::ranges::lower_bound(directory_, hash, {}, &Entry::name_hash);
    if (found != directory_.end() && found->name_hash == hash) return *found;
    expect(is_optional());
    return {};
  }

  template <class T>
  [[nodiscard]] std::span<const T> view(const Entry& section) const {
    expect(section.offset <= body_size() && section.size <= body_size() - section.offset &&
           section.offset % alignof(T) == 0 && section.size % sizeof(T) == 0);
    return {reinterpret_cast<const T*>(bytes_->data() + section.offset), section.size / sizeof(T)};
  }

  std::shared_ptr<const Array<char>> bytes_;
  std::string name_;
  Trailer trailer_;
  std::span<const Entry> directory_;
};

// The checksum finds accidents; the other checks keep any bytes at all from crashing a query.
void verify_all(const Reader& reader, const CompiledMap& compiled, const std::string& name,
                unsigned threads) {
  const RoadMap& map = compiled.map;
  std::atomic<bool> sound = true;
  parallel_for(2 + compiled.indexes.size(), threads, [&](unsigned /*worker*/, std::size_t job) {
    if (job == 0 && !reader.checksum_matches()) refuse(name, "is damaged: its checksum does not match");
    const auto* index = job < 2 ? nullptr : compiled.indexes[job - 2].peek();
    if ((job == 1 && !map.sound()) || (index != nullptr && !index->is_sound(map.graph()))) sound = false;
  });
  reader.expect(sound);
}

Array<char> map_into_memory(const std::string& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const auto size = descriptor < 0 ? -1 : lseek(descriptor, 0, SEEK_END);
  void* start = size <= 0 ? MAP_FAILED : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  const std::string why = std::generic_category().message(errno);
  close(descriptor);
  if (size == 0) return {};
  if (start == MAP_FAILED) fail("cannot open {}: {}; check the path", quote(path), why);
  return {{static_cast<const char*>(start), static_cast<std::size_t>(size)},
          std::shared_ptr<void>(start, [size](void* mapped) { munmap(mapped, size); })};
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
  return open(map_into_memory(path), path, verify, threads);
}

CompiledMap open(const Array<char>& bytes, const std::string& name, Verify verify, unsigned threads) {
  Reader reader(bytes, name);
  CompiledMap compiled;
  compiled.fields(reader);
  const RoadMap& map = compiled.map;
  reader.expect(compiled.default_metric < map.metrics().size() &&
                compiled.indexes.size() == map.metrics().size());
  if (verify == Verify::always || (verify == Verify::if_small && bytes.size() <= kSmallFile))
    verify_all(reader, compiled, name, threads);
  for (const auto& index : compiled.indexes)
    reader.expect(index.peek() == nullptr || index.peek()->fits(map.graph()));
  return compiled;
}

}  // namespace roadstar::compiled
