#include "store/same_person.hpp"

#include <set>

#include "base/text.hpp"
#include "record/outline/phones.hpp"

namespace rolecall {

Text name_and_phone(const Person& person) {
    // The shortest national numbers have about as many, so these are the same with any prefix.
    constexpr std::size_t last_digits = 7;
    const std::string digits = digits_of(person.phone.value_or(""));
    std::multiset<std::string> words;
    for (const auto& word : words_of(person.name.value_or(""))) {
        words.insert(word.folded);
    }
    if (words.empty() || digits.size() < last_digits) {
        return std::nullopt;
    }
    std::string key;
    for (const auto& word : words) {
        key += word + ' ';
    }
    return key + digits.substr(digits.size() - last_digits);
}

}  // namespace rolecall
