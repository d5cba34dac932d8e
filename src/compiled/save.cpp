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
    std::ranges::sort(directory_, {}, &Entry::name_hash);
    const std::string_view directory = bytes_of(directory_.data(), directory_.size());
    align(alignof(Entry));
    append(directory);
    const Trailer trailer{directory_.size(), XXH3_64bits(directory.data(), directory.size()),
                          XXH3_64bits_digest(checksum_.get()), size_ + sizeof(Trailer)};
    append(bytes_of(&trailer, 1));
  }

 private:
  void section(std::string_view bytes) {
    constexpr std::size_t kCacheLine = 64;
    align(bytes.size() >= kCacheLine ? kCacheLine : alignof(std::uint64_t));
    directory_.push_back({XXH3_64bits(path().data(), path().size()), size_, bytes.size()});
    append(bytes);
  }

  void align(std::size_t boundary) { append(std::string((boundary - size_ % boundary) % boundary, '\0')); }

  void append(std::string_view bytes) {
    file_.write(bytes);
    XXH3_64bits_update(checksum_.get(), bytes.data(), bytes.size());
    size_ += bytes.size();
  }

  OutputFile& file_;
  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> checksum_{XXH3_createState(), &XXH3_freeState};
  std::vector<Entry> directory_;
  std::uint64_t size_ = 0;
};

}  // namespace

void save(const CompiledMap& compiled, OutputFile& file) {
  Writer writer(file);
  compiled.map.prepare();
  // `fields` serves reading too, so it needs a mutable map; a copy shares all the arrays.
  CompiledMap(compiled).fields(writer);
  writer.finish();
}

}  // namespace roadstar::compiled
