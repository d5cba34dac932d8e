#include "formats/gis/gdal.hpp"

#include <dlfcn.h>

#include <filesystem>

#include "base/error.hpp"

namespace roadstar::formats::gdal {
namespace {

namespace fs = std::filesystem;

// The program, or the shared library such as Python's module, that holds this code.
fs::path own_folder() {
  Dl_info info{};
  dladdr(reinterpret_cast<void*>(&own_folder), &info);
  const fs::path file = info.dli_fname != nullptr ? info.dli_fname : "";
  std::error_code ignored;
  // For the program itself, dladdr gives only the name by which it was called.
  return fs::canonical(file.extension() == ".so" ? file : "/proc/self/exe", ignored).parent_path();
}

struct Loaded {
  const Module* module = nullptr;
  std::string problem = "this roadstar was built without GDAL";
};

Loaded load() {
  Loaded loaded;
  const fs::path folder = own_folder();
  for (const fs::path& place :
       {folder, folder / ROADSTAR_MODULE_FROM_PROGRAM, fs::path(ROADSTAR_MODULE_INSTALLED)}) {
    const fs::path file = place / "roadstar_gdal.so";
    if (std::error_code ignored; !fs::exists(file, ignored)) continue;
    void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library != nullptr) return {static_cast<const Module*>(dlsym(library, kModuleSymbol))};
    loaded.problem = dlerror();
  }
  return loaded;
}

}  // namespace

const Module& module(std::string_view purpose) {
  static const Loaded loaded = load();
  if (loaded.module == nullptr) {
    fail(
        "{} needs GDAL, but {}; install libgdal-dev and build again, or save the file as CSV, or as GeoJSON "
        "in degrees",
        purpose, loaded.problem);
  }
  return *loaded.module;
}

}  // namespace roadstar::formats::gdal
