#include "ui/export/export.hpp"

#include "core/text/tr.hpp"

namespace searchlab {

Encoder Export::takeTurn(std::size_t index) const {
    const PaperTheme onPaper;
    return turns[std::min(index, turns.size() - 1)]();
}

QByteArray Export::encode(const std::function<void()>& wait, const Task& task) const {
    Encoder encoder;
    for (std::size_t index = 0; !encoder; ++index) {
        if (index >= turns.size()) {
            wait();
        }
        task.report(tr("Drawing"),
                    progress ? progress() : static_cast<double>(index) / static_cast<double>(turns.size()));
        encoder = takeTurn(index);
    }
    return encoder();
}

ExportWork exportOf(const Encoder& encoder) {
    return [encoder](const Task&) { return Export{{[encoder] { return encoder; }}}; };
}

Encoder encoderOf(const QString& text) {
    return [text] { return text.toUtf8(); };
}

Export pdfInParts(QSizeF pageSize, std::size_t count,
                  const std::function<void(PdfFile&, std::size_t)>& addPart) {
    struct Book {
        std::function<void(PdfFile&, std::size_t)> addPart;
        std::optional<PdfFile> pdf; ///< made by the first turn, on the thread that paints it
    };
    const auto book = std::make_shared<Book>();
    book->addPart = addPart;
    Export made;
    for (std::size_t index = 0; index < count; ++index) {
        made.turns.emplace_back([book, pageSize, index] {
            book->addPart(index == 0 ? book->pdf.emplace(pageSize) : *book->pdf, index);
            return Encoder();
        });
    }
    made.turns.emplace_back([book]() -> Encoder { return [bytes = book->pdf->close()] { return bytes; }; });
    return made;
}

} // namespace searchlab
