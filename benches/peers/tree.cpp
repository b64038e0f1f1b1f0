// The value of a Hackenbush tree, written as "a-b" with a < b and b rising from 1.
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> parent{0};
  for (int a, b; scanf("%d-%d", &a, &b) == 2;) parent.push_back(a);
  std::vector<int> value(parent.size());
  for (int v = parent.size(); --v;) value[parent[v]] ^= value[v] + 1;
  printf("%d\n", value[0]);
}
