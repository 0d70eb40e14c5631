#pragma once

#include "core/io/table.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace searchlab {

enum class FileFormat { Png, Svg, Pdf, Tex, Csv };

/// "png", "svg", "pdf", "tex" and "csv", in the order of the enum.
QStringList formatSuffixes();
/// By the file's suffix. Throws an InputError.
FileFormat formatOfPath(const QString& path);

/// Something that can be drawn on any device, in the theme that is in force.
struct Figure {
    QSizeF size;
    std::function<void(QPainter&)> paint;

    /// Shrinks it if need be, and centres it in the area.
    void paintInto(QPainter& painter, const QRectF& area) const;
};

/// A widget as it is. It must outlive the figure.
Figure figureOfWidget(QWidget& widget);
/// A widget of its own, laid out at this size.
Figure figureOfWidget(std::shared_ptr<QWidget> widget, QSize size);
/// With a margin, and the caption above it.
Figure captioned(const Figure& figure, const QString& caption);

/// Gives a file's bytes. It touches no widget, so it may run on any thread.
using Encoder = std::function<QByteArray()>;

/// Paints it now, as PNG, SVG or PDF. A PNG has `density` pixels for each unit, unless that would make it
/// huge.
Encoder renderFigure(const Figure& figure, FileFormat format, double density = 2);

QImage imageOf(const Figure& figure, double density);

/// A PDF in memory, whose unit is a 96th of an inch, as on a screen.
class PdfFile {
public:
    explicit PdfFile(QSizeF pageSize);

    QPainter& addPage();
    QByteArray close();

private:
    QBuffer buffer_;
    QPdfWriter pdf_;
    QPainter painter_;
};

/// While it lives, figures are made and painted in the light theme at its plain size, on white.
class PaperTheme {
public:
    explicit PaperTheme(ThemeOverride::Reach reach = ThemeOverride::Reach::OffScreen);

private:
    std::optional<ThemeOverride> override_;
};

} // namespace searchlab
