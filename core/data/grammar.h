#pragma once

#include <array>
#include <string_view>

// The grammar of the built-in stories. {rule} stands for one of that rule's choices, all equally likely. {name} brings
// in a person other than the last one; {he}, {He}, {him} and {his} agree with that person. Keep a pronoun within 30
// characters of its name, so that the default context sees both. Any change here changes every run on `stories`.
//
// Keep the many rare characters. They make the first gradients point at letter frequency, as on real text, so that
// post-norm without warmup stalls on nearly every seed. With few symbols it escapes on some.
namespace normlab::grammar {

struct Pronouns {
  std::string_view subject;
  std::string_view capital_subject;
  std::string_view object;
  std::string_view possessive;
};

struct Person {
  std::string_view name;
  Pronouns pronouns;
};

struct Rule {
  std::string_view name;
  std::string_view choices;  ///< separated by |
};

inline constexpr Pronouns she{"she", "She", "her", "her"};
inline constexpr Pronouns he{"he", "He", "him", "his"};

// clang-format off
inline constexpr auto people = std::to_array<Person>({
    {"Anna", she}, {"Eva", she}, {"Grace", she}, {"Ivy", she}, {"Kate", she}, {"Lucy", she}, {"Mia", she}, {"Nora", she},
    {"Rosa", she}, {"Uma", she}, {"Yuki", she}, {"Zoe", she}, {"Ben", he}, {"Carl", he}, {"Dev", he}, {"Felix", he},
    {"Jack", he}, {"Omar", he}, {"Paul", he}, {"Quin", he}, {"Vijay", he}, {"Will", he}, {"Xavi", he}, {"Enzo", he},
});
// clang-format on

inline constexpr auto rules = std::to_array<Rule>({
    {"story",
     "{loss} {rescue} {ending}|"
     "{outing} {meeting} {ending}|"
     "{outing} {need}|"
     "{need} {meeting} {ending}"},

    {"loss",
     "{name} lost {his} {colour} {thing}. {He} was sad.|"
     "{name} could not find {his} {thing}."},
    {"rescue",
     "Then {name} and {his} {pet} found it {place}.|"
     "Then {name} came, and {he} saw it {place}."},
    {"outing",
     "{time}, {name} took {his} {pet} to the {spot}.|"
     "{time}, {name} went out, and {he} saw a {colour} {sight}."},
    {"meeting",
     "Then {name} came with {his} {pet}.|"
     "Then {name} came, and {he} had a {colour} {thing}."},
    {"need",
     "{name} was hungry, so {he} ate {food}.|"
     "{name} was tired, so {he} sat {place}.|"
     "{name} was happy, so {he} sang a song.|"
     "{name} sat, and a {pet} ran to {him}."},
    {"ending",
     "They went home together.|"
     "They played {place}.|"
     "{cry}|"
     "They shared {food}.|"
     "They ran to the {spot}."},

    {"cry", "What a day!|Was it a dream?|It's a squirrel!|The end: good-bye."},
    {"time", "One day|One morning|After lunch"},
    {"colour", "red|blue|green|white"},
    {"thing", "hat|book|ball|kite"},
    {"pet", "dog|cat|goat"},
    {"sight", "bird|boat|flower"},
    {"food", "an apple|a cake|some bread"},
    {"spot", "park|river|garden"},
    {"place", "in the garden|by the river|under a tree"},
});

}  // namespace normlab::grammar
