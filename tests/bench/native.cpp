// The usual native solutions. Usage: native fenwick|pbds|scanf INPUT OUTPUT
// Runs once and prints the milliseconds that the solving took. A deck or an order is raw uint32s.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include <ext/pb_ds/assoc_container.hpp>

extern "C" {
#include "baselines.h"
}

namespace {

using numbers = std::vector<uint32_t>;

numbers pbds_order(const numbers &cards) {
  __gnu_pbds::tree<uint32_t, __gnu_pbds::null_type, std::less<>, __gnu_pbds::rb_tree_tag,
                   __gnu_pbds::tree_order_statistics_node_update>
      line;
  for (uint32_t position = 1; position <= cards.size() + 1; position++) {
    line.insert(position);
  }
  numbers order;
  order.reserve(line.size());
  size_t rank = 0;
  for (const uint32_t card : cards) {
    rank = (rank + card - 1) % line.size();
    const auto leaver = line.find_by_order(rank);
    order.push_back(*leaver);
    line.erase(leaver);
  }
  order.push_back(*line.begin());
  return order;
}

numbers read_numbers(const char *path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  const std::streamsize size = file.tellg();
  numbers list(static_cast<size_t>(size) / sizeof(uint32_t));
  file.seekg(0).read(reinterpret_cast<char *>(list.data()), size);
  return list;
}

template <typename Work> void print_time(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::printf("%f\n", taken.count());
}

} // namespace

int main(int count, char **arguments) {
  if (count != 4) {
    return 2;
  }
  const std::string method = arguments[1];
  if (method == "scanf") {
    bool is_done = false;
    print_time([&] { is_done = scanf_judge(arguments[2], arguments[3]); });
    return is_done ? 0 : 1;
  }

  const numbers cards = read_numbers(arguments[2]);
  numbers order;
  print_time([&] {
    if (method == "pbds") {
      order = pbds_order(cards);
    } else {
      order.resize(cards.size() + 1);
      fenwick_order(static_cast<uint32_t>(order.size()), cards.data(), order.data());
    }
  });
  std::ofstream(arguments[3], std::ios::binary)
      .write(reinterpret_cast<const char *>(order.data()),
             static_cast<std::streamsize>(order.size() * sizeof(uint32_t)));
}
