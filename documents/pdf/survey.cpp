#include "documents/pdf/survey.hpp"

#include <qpdf/QPDF.hh>
#include <span>

#include "documents/parse_error.hpp"
#include "documents/pdf/contents.hpp"
#include "documents/pdf/objects.hpp"

namespace rolecall::pdf {
namespace {

/// A scanner lays its reading of a picture over that picture, and writes little else.
bool is_ocr_layer(const Contents& contents, const Rect& page) {
    std::size_t invisible = 0;
    for (const auto& unseen : contents.unseen) {
        invisible += unseen.why == Unseen::Why::invisible ? unseen.letters : 0;
    }
    double pictured = 0;
    for (const auto& picture : contents.drawing.pictures) {
        pictured += picture.area();
    }
    return pictured > 0.4 * page.area() && invisible > 2 * contents.visible_letters;
}

/// Text that a program cannot set in a font (a false bold, a shadow) is drawn, and written invisibly over the drawing.
void keep_drawn_text(Contents& contents) {
    constexpr std::size_t most_searched = 3000;
    Drawing& drawing = contents.drawing;
    const auto drawn_under = [&](const Rect& text, const std::vector<Rect>& shapes) -> const Rect* {
        const auto searched = std::span(shapes).first(std::min(shapes.size(), most_searched));
        const auto found = std::ranges::find_if(searched, [&](const Rect& shape) {
            const Rect shared = common(shape, text);
            return shared.width() > -0.5 * text.height() && shared.height() > 0.5 * text.height() &&
                   shape.height() < 3 * text.height() && shape.left < text.left + text.height() &&
                   (shape.width() > 0.3 * text.width() || drawing.outlines.size() > 30);
        });
        return found == searched.end() ? nullptr : &*found;
    };
    std::erase_if(contents.unseen, [&](const Unseen& each) {
        if (each.why != Unseen::Why::invisible) {
            return false;
        }
        const Rect* outline = drawn_under(each.box, drawing.outlines);
        if (outline != nullptr &&
            (drawing.outlined_text.empty() || drawing.outlined_text.back().left != outline->left ||
             drawing.outlined_text.back().top != outline->top)) {
            drawing.outlined_text.push_back(*outline);
        }
        const bool is_drawn = outline != nullptr || drawn_under(each.box, drawing.pictures) != nullptr;
        if (is_drawn) {
            drawing.unsure_areas.push_back(each.box);
        }
        return is_drawn;
    });
}

/// Its quadrilaterals, each of four corners, lie around the text that it strikes out.
void add_strike_lines(QPDFPageObjectHelper& page, const QPDFObjectHandle& annotation, Drawing& drawing) {
    auto corners = member(annotation, "/QuadPoints");
    for (int at = 0; corners.isArray() && at + 8 <= corners.getArrayNItems(); at += 8) {
        std::optional<Rect> box;
        for (int corner = at; corner < at + 8; corner += 2) {
            const Rect point = placed(page_matrix(page), corners.getArrayItem(corner).getNumericValue(),
                                      corners.getArrayItem(corner + 1).getNumericValue(), 0, 0);
            box = around(box.value_or(point), point);
        }
        drawing.rules.push_back({box->left, box->middle(), box->right, box->middle()});
        drawing.overlines.push_back(drawing.rules.back());
    }
}

void read_annotations(QPDFPageObjectHelper& page, const Rect& whole, Drawing& drawing,
                      std::vector<std::string>& links) {
    for (auto& annotation : page.getAnnotations()) {
        auto action = annotation.getObjectHandle().getKey("/A");
        if (annotation.getSubtype() == "/StrikeOut") {
            add_strike_lines(page, annotation.getObjectHandle(), drawing);
        } else if (annotation.getSubtype() != "/Link") {
            // Form fields and notes show text of their own, and may cover the page's.
            drawing.unsure_areas.push_back(whole);
        } else if (action.isDictionary() && action.getKey("/URI").isString()) {
            links.push_back(action.getKey("/URI").getUTF8Value());
        }
    }
}

/// Raises each operator's text far off the page. Removing it would move the text that follows.
void lift_off_page(const std::vector<Unseen>& unseen, Insertions& insertions) {
    for (const auto& each : unseen) {
        auto& places = insertions[each.owner.getObjGen()];
        places.emplace(each.begin, " 1000000 Ts ");
        places.emplace(each.end, " 0 Ts ");
    }
}

Survey survey_file(QPDF& file) {
    Survey survey;
    std::vector<Unseen> unseen;
    FileNotes notes;
    for (const auto& object : file.getAllPages()) {
        QPDFPageObjectHelper page(object);
        const auto box = page.getCropBox().getArrayAsRectangle();
        const double side = std::max(box.urx - box.llx, box.ury - box.lly);
        const Rect whole{0, 0, side, side};
        Contents contents = follow_contents(page, notes);
        const bool has_ocr_layer = is_ocr_layer(contents, {box.llx, box.lly, box.urx, box.ury});
        if (has_ocr_layer) {
            // Its words must still have ink under them.
            std::erase_if(contents.unseen, [](const Unseen& each) { return each.why == Unseen::Why::invisible; });
            contents.drawing.unsure_areas.push_back(whole);
        }
        keep_drawn_text(contents);
        read_annotations(page, whole, contents.drawing, survey.links);
        if (constexpr std::size_t most_unsure_areas = 1000; contents.drawing.unsure_areas.size() > most_unsure_areas) {
            contents.drawing.unsure_areas = {whole};
        }
        const bool hides_text =
            std::ranges::any_of(contents.unseen, [](const Unseen& each) { return each.why != Unseen::Why::watermark; });
        survey.pages.push_back({std::move(contents.drawing), hides_text, has_ocr_layer});
        unseen.insert(unseen.end(), contents.unseen.begin(), contents.unseen.end());
    }
    Copier copier(file);
    if (notes.fonts.mark_unmapped(notes.unpacked) || !notes.mends.empty()) {
        survey.mended_copy = copier.copy_with(notes.mends);
    }
    if (!unseen.empty()) {
        lift_off_page(unseen, notes.mends);
        survey.visible_copy = copier.copy_with(notes.mends);
    }
    return survey;
}

}  // namespace

Survey survey_pdf(std::string_view bytes) {
    try {
        QPDF file;
        open_quietly(file, bytes);
        const auto portfolio = portfolio_of(file);
        if (!portfolio) {
            return survey_file(file);
        }
        Survey survey = survey_pdf(portfolio->pages);
        survey.unread_files = portfolio->other_files;
        survey.mended_copy = survey.mended_copy.value_or(portfolio->pages);
        return survey;
    } catch (const QPDFExc&) {
        throw damaged("PDF");
    }
}

}  // namespace rolecall::pdf
