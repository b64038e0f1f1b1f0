// Who wins with a token on vertex 0 of an acyclic graph, written as "a>b" with a < b.
#include <cstdio>
#include <vector>
int main() {
  std::vector<std::vector<int>> next;
  for (int a, b; scanf("%d>%d", &a, &b) == 2;) {
    if ((int)next.size() <= b) next.resize(b + 1);
    next[a].push_back(b);
  }
  std::vector<int> value(next.size()), seen(next.size() + 1, -1);
  for (int v = next.size(); v--;) {
    for (int w : next[v]) seen[value[w]] = v;
    while (seen[value[v]] == v) value[v]++;
  }
  printf("%d\n", value[0]);
}
