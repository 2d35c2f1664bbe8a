#include "documents/pdf/contents.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <qpdf/BufferInputSource.hh>
#include <qpdf/QPDFTokenizer.hh>
#include <set>

#include "documents/parse_error.hpp"
#include "documents/pdf/actual_text.hpp"
#include "documents/pdf/objects.hpp"
#include "documents/pdf/path.hpp"
#include "documents/shade.hpp"

namespace rolecall::pdf {
namespace {

constexpr int deepest_form = 12;
constexpr std::size_t most_saved_states = 1000;

// Of the text rendering modes. From 4 on, each clips as well as doing what the one four below it does.
constexpr int fill_mode = 0;
constexpr int stroke_mode = 1;
constexpr int invisible_mode = 3;
constexpr int clip_mode = 7;

struct State {
    QPDFMatrix matrix;
    Rect clip{-1e6, -1e6, 1e6, 1e6};
    Shade fill = 0;
    Shade stroke = 0;
    double line_width = 1;
    bool plain_colours = true;  ///< Grey, RGB or CMYK, as against a palette or a spot colour.
    double opacity = 1;
    bool blended = false;
    FontUse* font = nullptr;
    double font_size = 0;
    double leading = 0;
    int text_mode = fill_mode;
};

class Follower {
public:
    Follower(const QPDFObjectHandle& owner, Canvas& canvas, Contents& contents, FileNotes& notes, const State& state,
             int depth)
        : canvas_(&canvas),
          contents_(&contents),
          notes_(&notes),
          state_(state),
          depth_(depth),
          owner_(owner),
          spans_(owner, notes.mends) {}

    void follow(const QPDFObjectHandle& resources) {
        resources_ = resources;
        const auto input = std::make_shared<BufferInputSource>("contents", operators_of(owner_, notes_->unpacked));
        const std::shared_ptr<InputSource> source = input;
        QPDFTokenizer tokenizer;
        tokenizer.allowEOF();
        for (;;) {
            const auto token = tokenizer.readToken(source, "contents", true);
            const std::string& value = token.getValue();
            switch (token.getType()) {
                case QPDFTokenizer::tt_eof:
                    spans_.drop_actual_text();
                    return;
                case QPDFTokenizer::tt_integer:
                case QPDFTokenizer::tt_real:
                    std::from_chars(value.data() + (value[0] == '+' ? 1 : 0), value.data() + value.size(),
                                    numbers_.emplace_back());
                    break;
                case QPDFTokenizer::tt_name:
                    name_ = value;
                    break;
                case QPDFTokenizer::tt_string:
                    if (name_ == "/ActualText" && !actual_letters_) {
                        actual_letters_ = value.size() / (value.starts_with("\xFE\xFF") ? 2 : 1);
                    }
                    glyphs_ += value;
                    break;
                case QPDFTokenizer::tt_word:
                    end_ = static_cast<std::size_t>(input->tell());
                    if (value == "ID") {
                        input->seek(1, SEEK_CUR);
                        tokenizer.expectInlineImage(source);
                    }
                    run(value);
                    numbers_.clear();
                    name_.clear();
                    glyphs_.clear();
                    actual_letters_.reset();
                    begin_ = end_;
                    break;
                default:
                    break;
            }
        }
    }

private:
    double number(std::size_t at) const { return at < numbers_.size() ? numbers_[at] : 0; }
    QPDFMatrix matrix() const { return {number(0), number(1), number(2), number(3), number(4), number(5)}; }
    QPDFObjectHandle resource(const char* kind) const { return member(member(resources_, kind), name_); }

    void run(std::string_view op) {
        if (op == "Q" || op == "cm" || op == "BT" || op == "Tm" || op == "Tf" || op == "gs") {
            spans_.change_state();
        }
        if (run_text(op) || run_path(op) || run_colour(op)) {
            return;
        }
        if (op == "q" && saved_.size() < most_saved_states) {
            saved_.push_back(state_);
        } else if (op == "Q" && !saved_.empty()) {
            state_ = saved_.back();
            saved_.pop_back();
        } else if (op == "cm") {
            state_.matrix.concat(matrix());
        } else if (op == "Do") {
            draw(resource("/XObject"));
        } else if (op == "ID") {
            draw_picture();
        } else if (op == "BDC" || op == "BMC") {
            spans_.begin(end_, actual_letters_);
        } else if (op == "EMC") {
            spans_.end();
        } else if (op == "sh") {
            canvas_->paint({state_.clip});
        }
    }

    bool run_text(std::string_view op) {
        if (op == "Tj" || op == "TJ") {
            show();
        } else if (op == "Td" || op == "TD") {
            line_.translate(number(0), number(1));
            state_.leading = op == "TD" ? -number(1) : state_.leading;
            advance_ = 0;
        } else if (op == "Tm" || op == "BT") {
            line_ = op == "Tm" ? matrix() : QPDFMatrix();
            advance_ = 0;
        } else if (op == "T*" || op == "'" || op == "\"") {
            line_.translate(0, -state_.leading);
            advance_ = 0;
            show();
        } else if (op == "Tf") {
            state_.font_size = number(0);
            state_.font = notes_->fonts.of(resource("/Font"));
        } else if (op == "TL") {
            state_.leading = number(0);
        } else if (op == "Tr") {
            state_.text_mode = static_cast<int>(std::clamp(number(0), 0.0, 7.0));
        } else {
            return false;
        }
        return true;
    }

    bool run_path(std::string_view op) {
        static const std::set<std::string_view> fills{"f", "f*", "F", "B", "B*", "b", "b*"};
        if (op == "re") {
            path_.add_rectangle(placed(state_.matrix, number(0), number(1), number(2), number(3)));
        } else if (op == "m" || op == "l" || op == "c" || op == "v" || op == "y") {
            path_.start_segment();
            for (std::size_t at = 0; at + 1 < numbers_.size(); at += 2) {
                const Rect point = placed(state_.matrix, number(at), number(at + 1), 0, 0);
                op == "l" ? path_.line_to(point) : path_.move_to(point);
            }
        } else if (op == "w") {
            state_.line_width = number(0);
        } else if (op == "W" || op == "W*") {
            clips_ = true;
        } else if (op == "n" || op == "S" || op == "s" || fills.contains(op)) {
            end_path(op);
        } else {
            return false;
        }
        return true;
    }

    void end_path(std::string_view op) {
        const Path path = std::exchange(path_, {});
        if (op == "S" || op == "s") {
            path.stroke(*canvas_, state_.clip, state_.opacity, state_.stroke,
                        state_.line_width * std::hypot(state_.matrix.a, state_.matrix.b));
        } else if (op != "n") {
            path.fill(*canvas_, state_.clip, state_.opacity, shade());
        }
        if (std::exchange(clips_, false) && path.box()) {
            state_.clip = common(state_.clip, *path.box());
        }
    }

    /// Of the operands, as grey, RGB or CMYK.
    Shade given_shade() const {
        const double mixed = shade_of(number(0), number(1), number(2));
        const std::array<Shade, 5> by_count{{{}, number(0), {}, mixed, std::max(0.0, 1 - mixed - number(3))}};
        return name_.empty() && numbers_.size() < 5 ? by_count.at(numbers_.size()) : std::nullopt;
    }

    bool run_colour(std::string_view op) {
        if (op == "g" || op == "rg" || op == "k" || op == "sc" || op == "scn") {
            state_.plain_colours = state_.plain_colours || !op.starts_with('s');
            state_.fill = state_.plain_colours ? given_shade() : std::nullopt;
        } else if (op == "G" || op == "RG" || op == "K" || op == "SC" || op == "SCN" || op == "CS") {
            // One number may be a spot colour's tint.
            state_.stroke = op == "G" || numbers_.size() > 1 ? given_shade() : std::nullopt;
        } else if (op == "cs") {
            auto space = resource("/ColorSpace");
            space = space.isArray() && space.getArrayNItems() > 0 ? space.getArrayItem(0) : space;
            const std::string family = space.isName() ? space.getName() : name_;
            state_.plain_colours = family == "/ICCBased" || family.starts_with("/Cal") ||
                                   (family.starts_with("/Device") && family != "/DeviceN");
            state_.fill = state_.plain_colours ? Shade(0) : std::nullopt;
        } else if (op == "gs") {
            const auto settings = resource("/ExtGState");
            member(settings, "/ca").getValueAsNumber(state_.opacity);
            auto blend = member(settings, "/BM");
            state_.blended = state_.blended || member(settings, "/SMask").isDictionary() ||
                             (blend.isName() && blend.getName() != "/Normal");
        } else {
            return false;
        }
        return true;
    }

    /// As it would come out on white.
    Shade shade() const {
        return state_.fill && !state_.blended ? Shade(1 - (1 - *state_.fill) * state_.opacity) : std::nullopt;
    }

    void show() {
        if (glyphs_.empty()) {
            return;
        }
        // Two-byte codes mostly start with a zero.
        const std::size_t letters = glyphs_.size() - static_cast<std::size_t>(std::ranges::count(glyphs_, '\0'));
        QPDFMatrix whole = state_.matrix;
        whole.concat(line_);
        // Half an em a letter is near enough.
        const double width = 0.5 * state_.font_size * static_cast<double>(letters);
        const Rect box = placed(whole, std::exchange(advance_, advance_ + width), 0, width, 0.7 * state_.font_size);
        spans_.show(end_, state_.font, glyphs_, box.bottom);
        if (letters == 0) {
            return;
        }
        const bool is_stroked = state_.text_mode % 4 == stroke_mode;
        const bool is_clipped = common(box, state_.clip).height() < 0.5 * box.height() ||
                                common(box, state_.clip).width() < 0.4 * box.width();
        const bool is_slanted = std::min(std::abs(whole.a), std::abs(whole.b)) > 0.4 * std::hypot(whole.a, whole.b);
        const bool only_rendering_tells =
            is_clipped || is_stroked || state_.text_mode == clip_mode || state_.opacity < 0.3;
        std::optional<Unseen::Why> why;
        if (state_.text_mode == invisible_mode || (state_.opacity < 0.02 && state_.text_mode % 4 == fill_mode)) {
            why = Unseen::Why::invisible;
        } else if (is_slanted && state_.font_size * std::hypot(whole.a, whole.b) > 24) {
            why = Unseen::Why::watermark;
        } else if (!canvas_->write(box, only_rendering_tells ? std::nullopt : shade())) {
            why = Unseen::Why::white;
        }
        if (why) {
            contents_->unseen.push_back({owner_, begin_, end_, letters, box, *why});
        } else {
            contents_->visible_letters += letters;
        }
    }

    void draw_picture() {
        const Rect box = common(placed(state_.matrix, 0, 0, 1, 1), state_.clip);
        canvas_->drawing.pictures.push_back(box);
        canvas_->paint({box});
    }

    void draw(QPDFObjectHandle object) {
        if (object.isStream() && object.isImage(false)) {
            long long width = 0;
            long long height = 0;
            member(object, "/Width").getValueAsInt(width);
            member(object, "/Height").getValueAsInt(height);
            check_pixels(std::min(width, 1LL << 30), std::min(height, 1LL << 30));
            draw_picture();
        } else if (object.isFormXObject() && depth_ < deepest_form) {
            State inner = state_;
            if (auto own = member(object, "/Matrix"); own.isMatrix()) {
                inner.matrix.concat(QPDFMatrix(own.getArrayAsMatrix()));
            }
            if (auto bounds = member(object, "/BBox"); bounds.isRectangle()) {
                const auto box = bounds.getArrayAsRectangle();
                inner.clip =
                    common(inner.clip, placed(inner.matrix, box.llx, box.lly, box.urx - box.llx, box.ury - box.lly));
            }
            // A group's opacity applies on top of whatever its contents set.
            inner.blended = inner.blended || inner.opacity < 1;
            auto resources = member(object, "/Resources");
            spans_.drop_actual_text();
            Follower(object, *canvas_, *contents_, *notes_, inner, depth_ + 1)
                .follow(resources.isNull() ? resources_ : resources);
        }
    }

    Canvas* canvas_;
    Contents* contents_;
    FileNotes* notes_;
    State state_;
    int depth_;
    QPDFObjectHandle owner_;
    MarkedSpans spans_;
    QPDFObjectHandle resources_;
    std::vector<State> saved_;

    // The operator at hand.
    std::vector<double> numbers_;
    std::string name_;
    std::string glyphs_;
    std::optional<std::size_t> actual_letters_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;

    QPDFMatrix line_;
    double advance_ = 0;
    Path path_;
    bool clips_ = false;
};

}  // namespace

Contents follow_contents(QPDFPageObjectHelper& page, FileNotes& notes) {
    Canvas canvas;
    Contents contents;
    Follower(page.getObjectHandle(), canvas, contents, notes, {.matrix = page_matrix(page)}, 0)
        .follow(page.getAttribute("/Resources", false));
    contents.drawing = std::move(canvas.drawing);
    // Poppler lists the text of form fields and notes too, so it needs the same mends.
    for (auto& annotation : page.getAnnotations()) {
        if (auto appearance = annotation.getAppearanceStream("/N"); appearance.isStream()) {
            Canvas elsewhere;
            Contents unused;
            Follower(appearance, elsewhere, unused, notes, {}, 1).follow(member(appearance, "/Resources"));
        }
    }
    return contents;
}

}  // namespace rolecall::pdf
