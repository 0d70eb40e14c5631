#include "ui/export/figure.hpp"

#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "ui/widgets/layouts.hpp"

#include <QFileInfo>
#include <QSvgGenerator>
#include <QWidget>

namespace searchlab {
namespace {

constexpr int screenDpi = 96;
constexpr double longestImageSide = 12'000;

void paintOnWhite(QPainter& painter, const Figure& figure) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, figure.size), theme().card);
    figure.paint(painter);
}

/// Qt tells of memory that it could not get by what it returns.
void requireDrawn(bool isDrawn) {
    if (!isDrawn) {
        throw std::bad_alloc();
    }
}

QByteArray pdfOf(const Figure& figure) {
    PdfFile pdf(figure.size);
    paintOnWhite(pdf.addPage(), figure);
    return pdf.close();
}

QByteArray svgOf(const Figure& figure) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(screenDpi);
    svg.setSize(figure.size.toSize());
    svg.setViewBox(QRectF({}, figure.size));
    svg.setTitle(tr("Search Lab"));
    svg.setDescription(tr("A figure of a search"));
    QPainter painter(&svg);
    paintOnWhite(painter, figure);
    requireDrawn(painter.end());
    return buffer.data();
}

Encoder pngOf(const QImage& image) {
    return [image] {
        QBuffer buffer;
        requireDrawn(image.save(&buffer, "PNG"));
        return buffer.data();
    };
}

} // namespace

QStringList formatSuffixes() {
    return {"png", "svg", "pdf", "tex", "csv"};
}

FileFormat formatOfPath(const QString& path) {
    const qsizetype index = formatSuffixes().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw InputError(tr("“%1” should end in .png, .svg, .pdf, .tex or .csv.").arg(path));
    }
    return static_cast<FileFormat>(index);
}

void Figure::paintInto(QPainter& painter, const QRectF& area) const {
    const double scale = std::min({1.0, area.width() / size.width(), area.height() / size.height()});
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-size.width() / 2, -size.height() / 2);
    paint(painter);
    painter.restore();
}

Figure figureOfWidget(QWidget& widget) {
    return {widget.size(), [&widget](QPainter& painter) {
                widget.render(&painter, {}, {},
                              widget.isVisible() && widget.isWindow() &&
                                      !widget.testAttribute(Qt::WA_DontShowOnScreen)
                                  ? QWidget::DrawChildren | QWidget::DrawWindowBackground
                                  : QWidget::DrawChildren);
            }};
}

Figure figureOfWidget(std::shared_ptr<QWidget> widget, QSize size) {
    widget->setAttribute(Qt::WA_DontShowOnScreen);
    widget->setAttribute(Qt::WA_QuitOnClose, false);
    applyThemeTo(*widget);
    widget->setFixedSize(size);
    widget->show();
    return {size, [widget = std::move(widget)](QPainter& painter) {
                finishLayouts();
                figureOfWidget(*widget).paint(painter);
            }};
}

Figure captioned(const Figure& figure, const QString& caption) {
    constexpr double margin = 14;
    const QFont font = fontOfSize(14);
    const double width = std::max(figure.size.width(), 420.0);
    const double captionHeight =
        QFontMetricsF(font).boundingRect({0, 0, width, 1e6}, Qt::TextWordWrap, caption).height();
    const QRectF area(margin, 1.5 * margin + captionHeight, width, figure.size.height());
    return {{area.right() + margin, area.bottom() + margin}, [=](QPainter& painter) {
                painter.setFont(font);
                painter.setPen(theme().muted);
                painter.drawText(QRectF(margin, margin, width, captionHeight + margin), Qt::TextWordWrap,
                                 caption);
                figure.paintInto(painter, area);
            }};
}

QImage imageOf(const Figure& figure, double density) {
    const double scale =
        std::min(density, longestImageSide / std::max(figure.size.width(), figure.size.height()));
    QImage image((figure.size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    requireDrawn(!image.isNull());
    image.fill(theme().card);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintOnWhite(painter, figure);
    painter.end();
    return image;
}

Encoder renderFigure(const Figure& figure, FileFormat format, double density) {
    if (format == FileFormat::Png) {
        return pngOf(imageOf(figure, density));
    }
    QByteArray bytes = format == FileFormat::Svg ? svgOf(figure) : pdfOf(figure);
    return [bytes] { return bytes; };
}

PdfFile::PdfFile(QSizeF pageSize) : pdf_(&buffer_) {
    buffer_.open(QIODevice::WriteOnly);
    pdf_.setCreator(tr("Search Lab"));
    pdf_.setResolution(screenDpi);
    pdf_.setPageSize(QPageSize(pageSize / screenDpi, QPageSize::Inch, {}, QPageSize::FuzzyMatch));
    pdf_.setPageMargins({});
}

QPainter& PdfFile::addPage() {
    requireDrawn(painter_.isActive() ? pdf_.newPage() : painter_.begin(&pdf_));
    painter_.setRenderHint(QPainter::LosslessImageRendering); // JPEG would smear a grid's cells
    return painter_;
}

QByteArray PdfFile::close() {
    requireDrawn(painter_.end());
    // The same content should give the same file. Spaces take the place of dates and of the random ID of
    // Qt 6.8, since objects are found by their offsets.
    QByteArray bytes = buffer_.data();
    for (const auto& [opening, closing] : {std::pair<QByteArrayView, char>(R"(/CreationDate ()", ')'),
                                           {R"(/ModDate ()", ')'},
                                           {R"(/ID [ <)", ']'},
                                           {R"(xmp:CreateDate=")", '"'},
                                           {R"(xmp:ModifyDate=")", '"'},
                                           {R"(xmp:MetadataDate=")", '"'},
                                           {R"(xmpMM:DocumentID=")", '"'}}) {
        if (const qsizetype from = bytes.indexOf(opening); from >= 0) {
            std::fill_n(bytes.begin() + from, bytes.indexOf(closing, from + opening.size()) + 1 - from, ' ');
        }
    }
    return bytes;
}

PaperTheme::PaperTheme(ThemeOverride::Reach reach) {
    finishLayouts(); // those that are due belong to the window's theme
    Theme paper = Theme::light();
    paper.window = paper.card;
    override_.emplace(paper, reach);
}

} // namespace searchlab
