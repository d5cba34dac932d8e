#include <xxhash.h>

#include "base/output_file.hpp"
#include "compiled/compiled_map.hpp"
#include "compiled/layout.hpp"

namespace roadstar::compiled {
namespace {

template <class T>
std::string_view bytes_of(const T* items, std::size_t count) {
  return {reinterpret_cast<const char*>(items), count * sizeof(T)};
}

class Writer : public Walker<Writer> {
 public:
  explicit Writer(OutputFile& file) : file_(file) {
    XXH3_64bits_reset(checksum_.get());
    const Header header;
    append(bytes_of(&header, 1));
  }

  template <class T>
  void leaf(const T& field) {
    if constexpr (Scalar<T>) {
      section(bytes_of(&field, 1));
    } else {
      section(bytes_of(field.data(), field.size()));
    }
  }

  void finish() {
    align(alignof(std::uint64_t));
    if (!block_.empty()) end_block();
    std::vector<std::uint64_t> checksums = block_checksums_;
    enter(kBlockChecksums, (checksums.size() + 1) * sizeof(std::uint64_t));
    std::ranges::sort(directory_, {}, &Entry::name_hash);
    const std::string_view directory = bytes_of(directory_.data(), directory_.size());
    const std::uint64_t directory_checksum = XXH3_64bits(directory.data(), directory.size());
    checksums.push_back(
        XXH3_64bits_withSeed(checksums.data(), checksums.size() * sizeof(std::uint64_t), directory_checksum));
    append(bytes_of(checksums.data(), checksums.size()));
    append(directory);
    const Trailer trailer{directory_.size(), directory_checksum, XXH3_64bits_digest(checksum_.get()),
                          size_ + sizeof(Trailer)};
    append(bytes_of(&trailer, 1));
  }

 private:
  void section(std::string_view bytes) {
    constexpr std::size_t kCacheLine = 64;
    align(bytes.size() >= kCacheLine ? kCacheLine : alignof(std::uint64_t));
    enter(path(), bytes.size());
    append(bytes);
  }

  void enter(std::string_view name, std::size_t size) {
    directory_.push_back({XXH3_64bits(name.data(), name.size()), size_, size});
  }

  void align(std::size_t boundary) { append(std::string((boundary - size_ % boundary) % boundary, '\0')); }

  void append(std::string_view bytes) {
    file_.write(bytes);
    XXH3_64bits_update(checksum_.get(), bytes.data(), bytes.size());
    size_ += bytes.size();
    while (!bytes.empty()) {
      const std::string_view part = bytes.substr(0, kBlockSize - block_.size());
      block_ += part;
      bytes.remove_prefix(part.size());
      if (block_.size() == kBlockSize) end_block();
    }
  }

  void end_block() {
    block_checksums_.push_back(XXH3_64bits(block_.data(), block_.size()));
    block_.clear();
  }

  OutputFile& file_;
  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> checksum_{XXH3_createState(), &XXH3_freeState};
  std::vector<Entry> directory_;
  std::uint64_t size_ = 0;
  std::string block_;
  std::vector<std::uint64_t> block_checksums_;
};

}  // namespace

void CompiledMap::prepare() const {
  map.prepare();
  for (const Metric& metric : map.metrics()) {
    if (const Weights usual = weights(metric); map.positioned()) (void)usual.calibration();
  }
}

void save(const CompiledMap& compiled, OutputFile& file) {
  Writer writer(file);
  compiled.prepare();
  // `fields` serves reading too, so it needs a mutable map; a copy shares all the arrays.
  CompiledMap(compiled).fields(writer);
  writer.finish();
}

}  // namespace roadstar::compiled
