#include "base/text.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "support/catch.hpp"

using namespace rolecall;

TEST_CASE("folding sets case, accents and script aside") {
    CHECK(fold("Łódź Straße ØRSTED") == "lodz strasse orsted");
    CHECK(fold("Сбер") == "sber");
    CHECK(fold("Cafe\u0301") == fold("Café"));
    CHECK(folded_words(" O’Neil & Söhne, GmbH.") == "o neil sohne gmbh");
}

TEST_CASE("words keep their place in the text") {
    const std::string text = "à l’École";
    const auto words = words_of(text);
    REQUIRE(words.size() == 3);
    CHECK(text.substr(words[2].begin, words[2].end - words[2].begin) == "École");
}

TEST_CASE("bytes become clean text") {
    CHECK(decode_text("\xEF\xBB\xBFZo\xC3\xAB") == "Zoë");
    CHECK(decode_text(std::string_view("\xFF\xFEZ\0o\0\xEB\0", 8)) == "Zoë");
    CHECK(valid_utf8("a\xFF") == "a\uFFFD");
    CHECK(printable("a\x1B[2J\tb") == "a\uFFFD[2J\tb");
    CHECK(collapse_spaces(" a \t b\n") == "a b");
}

TEST_CASE("one accent in a page of English is read rightly in either encoding") {
    std::string page;
    for (int i = 0; i < 100; ++i) {
        page += "Responsible for the management of the store and the training and the development of the team.\n";
    }
    CHECK(decode_text("José\n" + page).starts_with("José"));
    CHECK(decode_text("Jos\xE9\n" + page + "O\x92Neil").ends_with("O’Neil"));
}

TEST_CASE("hashes and JSON are written as other programs write them") {
    CHECK(sha256_hex("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    CHECK(to_base64("CVs!") == "Q1ZzIQ==");
    CHECK(json_text(parse_json(R"({"a": [0.0019, "x"]})").value()) == R"({"a":[0.0019,"x"]})");
    for (const std::string text : {R"(["\"","\\","\n","\u001f","é/",-7,null,true])", R"({"\t":""})"}) {
        CHECK(json_text(parse_json(text).value()) == text);
    }
}
