#include <algorithm>
struct Ring { void push_back(int) {} };
void swap(Ring& one, Ring& other) {}
void turn(Ring& one, Ring& other) { swap(one, other); one.push_back(1); }
void fill(Ring* all) { std::reverse(all, all + 2); std::fill_n(std::back_inserter(*all), 1, 1); }
