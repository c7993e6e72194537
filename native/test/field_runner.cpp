// Runs steps on the wide field whose curve and back end the arguments name. Each request on
// standard input is a count of steps, a count of areas and their length in words, then the steps
// and the areas. The areas go back to standard output.
#include <cstdio>
#include <vector>

#include "fields.hpp"

int main(int argc, char** argv) {
  using namespace pairlock;
  if (argc != 3) return 2;
  const WideField* field = all_fields()[{argv[1], argv[2]}];
  if (field == nullptr) return 2;
  struct {
    std::uint64_t steps, areas, words;
  } counts{};
  while (std::fread(&counts, sizeof counts, 1, stdin) == 1) {
    std::vector<WideStep> steps(counts.steps);
    std::vector<std::uint64_t> words(counts.areas * counts.words);
    if (std::fread(steps.data(), sizeof steps[0], steps.size(), stdin) != steps.size()) return 1;
    if (std::fread(words.data(), sizeof words[0], words.size(), stdin) != words.size()) return 1;
    std::vector<std::uint64_t*> areas(2);
    for (std::size_t i = 0; i < counts.areas; ++i) areas.push_back(&words[i * counts.words]);
    field->run(steps, areas.data());
    if (std::fwrite(words.data(), sizeof words[0], words.size(), stdout) != words.size()) return 1;
  }
  return 0;
}
