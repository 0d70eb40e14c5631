#pragma once

#include "core/io/table.hpp"
#include "ui/theme/theme.hpp"

#include <QPainter>

class QPdfWriter;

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

/// PNG, SVG or PDF. A PNG has `density` pixels for each unit, unless that would make it huge.
QByteArray encodeFigure(const Figure& figure, FileFormat format, double density = 2);

/// A PDF whose unit is a 96th of an inch, as on a screen.
QByteArray encodePdf(QSizeF pageSize, const std::function<void(QPainter&, QPdfWriter&)>& paint);

/// The light theme at its plain size, on white.
Theme paperTheme();

} // namespace searchlab
