// Sorts a short list. Each use of std::ranges::sort adds a few kilobytes to the page's download,
// and a heap sort a tenth of that.
#pragma once

#include <algorithm>
#include <functional>

namespace mirrorball {

/// Smallest key first.
template <typename Range, typename Key = std::identity>
void sortBy(Range&& range, Key key = {}) {
  std::ranges::make_heap(range, std::less(), key);
  std::ranges::sort_heap(range, std::less(), key);
}

}  // namespace mirrorball
