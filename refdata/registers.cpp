// Public registers of organisations.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/json/stream_parser.hpp>
#include <map>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "refdata/formats.hpp"
#include "refdata/organisation_name.hpp"

namespace rolecall::refdata {
namespace {

using Column = std::optional<std::size_t>;

ReferenceKind of_organisations(const TableRow& /*header*/, const TableRow& /*row*/) {
    return ReferenceKind::organisations;
}

std::function<Incoming(const TableRow&)> gleif_reader(const TableRow& header) {
    std::vector<std::pair<Column, Column>> other_names;
    for (const std::string_view family : {"OtherEntityName", "TransliteratedOtherEntityName"}) {
        for (int number = 1; number <= 5; ++number) {
            const auto name = fmt::format("Entity.{0}s.{0}.{1}", family, number);
            other_names.emplace_back(header.column(name), header.column(name + ".type"));
        }
    }
    return [other_names, id = header.column("LEI"), name = header.column("Entity.LegalName"),
            country = header.column("Entity.LegalAddress.Country"), status = header.column("Entity.EntityStatus"),
            registration = header.column("Registration.RegistrationStatus")](const TableRow& row) {
        const bool is_mistake = row[registration] == "DUPLICATE" || row[registration] == "ANNULLED";
        Entry entry{.id = std::string(row[id]),
                    .list = List::gleif,
                    .name = std::string(row[name]),
                    .country = std::string(row[country]),
                    .status = is_mistake ? "withdrawn" : fold(row[status])};
        for (const auto& [text, type] : other_names) {
            const auto as = row[type] == "PREVIOUS_LEGAL_NAME" ? NameType::former_name : NameType::alias;
            entry.other_names.push_back({as, std::string(row[text])});
        }
        return Incoming{std::move(entry)};
    };
}

std::function<Incoming(const TableRow&)> companies_house_reader(const TableRow& header) {
    std::array<Column, 10> former_names;
    std::ranges::generate(former_names, [&, number = 0]() mutable {
        return header.column(fmt::format("PreviousName_{}.CompanyName", ++number));
    });
    return [former_names, id = header.column("CompanyNumber"), name = header.column("CompanyName"),
            status = header.column("CompanyStatus")](const TableRow& row) {
        // A company number has eight characters, and a spreadsheet drops its zeros.
        Entry entry{.id = row[id].empty() ? "" : fmt::format("{:0>8}", row[id]),
                    .list = List::companies_house,
                    .name = std::string(row[name]),
                    .country = "GB",
                    .status = fold(row[status])};
        for (const auto column : former_names) {
            entry.other_names.push_back({NameType::former_name, std::string(row[column])});
        }
        return Incoming{std::move(entry)};
    };
}

bool has_type(const json::value& name, std::string_view type) {
    return std::ranges::any_of(array_at(name, "/types"), [&](const auto& each) { return string_at(each, "") == type; });
}

Entry ror_entry(const json::value& record) {
    Entry entry{.id = string_at(record, "/id"),
                .list = List::ror,
                .country = string_at(record, "/locations/0/geonames_details/country_code"),
                .domain = string_at(record, "/domains/0"),
                .status = string_at(record, "/status")};
    for (const auto& name : array_at(record, "/names")) {
        if (has_type(name, "ror_display")) {
            entry.name = string_at(name, "/value");
        }
        entry.other_names.push_back(
            {has_type(name, "acronym") ? NameType::acronym : NameType::alias, string_at(name, "/value")});
    }
    for (const auto& link : array_at(record, "/links")) {
        // A page within a site belongs to a unit, and the domain to its parent.
        const auto address = string_at(link, "/value");
        const bool is_whole_site = std::ranges::count(address, '/') <= (address.ends_with('/') ? 3 : 2);
        if (entry.domain.empty() && string_at(link, "/type") == "website" && is_whole_site) {
            entry.domain = domain_of(address);
        }
    }
    for (const auto& relation : array_at(record, "/relationships")) {
        if (entry.parent.empty() && string_at(relation, "/type") == "parent") {
            entry.parent = string_at(relation, "/label");
        }
    }
    return entry;
}

/// One JSON value after another, so that a large array is never held whole.
class JsonValues {
public:
    explicit JsonValues(TextStream& text) : text_(text) {}

    /// Moves past these characters, and gives the one after them: 0 at the end.
    char pass(std::string_view characters) {
        for (auto piece = text_.peek(); !piece.empty(); piece = text_.peek()) {
            const auto at = piece.find_first_not_of(characters);
            consume(piece.substr(0, at));
            if (at != std::string_view::npos) {
                return piece[at];
            }
        }
        return 0;
    }

    json::value next() {
        json::stream_parser parser;
        json::error_code error;
        while (!parser.done()) {
            const auto piece = text_.peek();
            consume(piece.substr(0, parser.write_some(piece, error)));
            if (error || piece.empty()) {
                throw Error(fmt::format("{}, line {}: the JSON is {}. Download the file again.", text_.name(), line_,
                                        error ? "malformed" : "cut short"));
            }
        }
        return parser.release();
    }

    std::size_t line() const { return line_; }

private:
    void consume(std::string_view piece) {
        line_ += static_cast<std::size_t>(std::ranges::count(piece, '\n'));
        text_.skip(piece.size());
    }

    TextStream& text_;
    std::size_t line_ = 1;
};

void read_ror(JsonValues& values, const std::string& file, const Sink& sink) {
    while (values.pass(" \t\r\n,") != ']') {
        const std::size_t line = values.line();
        const auto record = values.next();
        if (!json_at(record, "/names").is_array()) {
            throw Error(fmt::format(
                "{}, line {}: the record has no \"names\". Of JSON, rolecall reads ROR's schema 2 and the SEC's "
                "company_tickers.json; give your own list as CSV.",
                file, line));
        }
        sink({.entry = ror_entry(record), .line = line});
    }
}

/// Without the "/DE/", "/NEW" or "/ADR" that EDGAR adds, but with the "/S" of "A/S".
std::string without_edgar_tail(std::string_view title) {
    for (auto at = title.find_first_of("/\\"); at != std::string_view::npos; at = title.find_first_of("/\\", at + 1)) {
        const auto head = trim(title.substr(0, at));
        const auto tail = folded_words(title.substr(at));
        const bool is_state = tail.size() == 2 && head.size() > 3;
        if (tail.empty() || is_state || tail == "adr" || tail == "new" || title.ends_with('/') ||
            !organisation_name(head).forms.empty()) {
            return std::string(tail == "s" ? title : head);
        }
    }
    return std::string(title);
}

void read_sec(const json::value& tickers, const std::string& file, const Sink& sink) {
    std::map<std::int64_t, Entry> companies;
    for (const auto& [key, ticker] : tickers.as_object()) {
        const auto cik = integer_at(ticker, "/cik_str");
        if (cik <= 0) {
            throw Error(
                fmt::format(R"({}: member "{}" has no "cik_str", so this is not the SEC's company_tickers.json.)", file,
                            std::string_view(key)));
        }
        const auto title = string_at(ticker, "/title");
        const Entry entry{.id = fmt::format("{:010}", cik), .list = List::sec, .name = without_edgar_tail(title)};
        auto& names = companies.try_emplace(cik, entry).first->second.other_names;
        names.push_back({NameType::alias, title});
        names.push_back({NameType::search_term, string_at(ticker, "/ticker")});
    }
    for (auto& [cik, entry] : companies) {
        sink({.entry = std::move(entry), .line = 1});
    }
}

}  // namespace

std::span<const TableFormat> register_formats() {
    static const std::array formats{
        TableFormat{{"LEI", "Entity.LegalName"}, of_organisations, gleif_reader},
        TableFormat{{"CompanyName", "CompanyNumber", "CompanyStatus"}, of_organisations, companies_house_reader}};
    return formats;
}

void read_json_register(TextStream& text, const Sink& sink) {
    JsonValues values(text);
    if (values.pass(" \t\r\n") == '[') {
        text.skip(1);
        read_ror(values, text.name(), sink);
    } else {
        read_sec(values.next(), text.name(), sink);
    }
}

}  // namespace rolecall::refdata
