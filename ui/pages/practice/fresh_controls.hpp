#pragma once

#include "core/search/random.hpp"
#include "core/teaching/practice/variant.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/document.hpp"

#include <QWidget>

class QMenu;
class QSpinBox;

namespace searchlab {

/// Puts a generated problem in the place of the open one, as an edit that can be undone.
class FreshControls : public QWidget {
    Q_OBJECT

public:
    explicit FreshControls(Document& document);

    void makeVariant();
    bool isBusy() const { return making_.isBusy(); }

signals:
    /// After the document has changed.
    void made(const QString& description);
    void remarked(const QString& text);

private:
    using Recipe = std::function<Variant(Random&, const Task&)>;

    void fillMenu(QMenu& menu);
    void make(const QString& description, const Recipe& recipe);
    void adopt(const Variant& variant);

    Document& document_;
    QSpinBox* seed_;
    BackgroundWork making_;
};

} // namespace searchlab
