#pragma once

#include <functional>

namespace roadstar {

// Called now and then during long work, which it cancels by throwing. It may be empty.
using Poll = std::function<void()>;

}  // namespace roadstar
