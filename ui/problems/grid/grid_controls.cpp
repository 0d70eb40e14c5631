#include "ui/problems/grid/grid_controls.hpp"

#include "core/io/grid/grid_file.hpp"
#include "core/problems/grid/grid_generators.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/typed_field.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QActionGroup>
#include <QMenu>

namespace searchlab {
namespace {

const GridProblem& driveIn(const Document& document) {
    return dynamic_cast<const GridProblem&>(*document.problem());
}

void setGridOption(Document& document, const QString& name, const QString& value, const QString& editName) {
    Options options;
    options.add(name, value);
    document.setProblem(withGridOptions(driveIn(document), options), editName);
}

/// Makes a new grid whenever its kind, size or seed is chosen.
class Generators : public QWidget {
public:
    explicit Generators(Document& document) : document_(document) {
        seed_ = new TypedField(tr("Seed"), {52, 52}, [this](const QString&) {
            generate(landscape_.value_or(Landscape::Maze), size_);
        });
        seed_->setValue("2");
        auto* sizes = new Button(tr("Size"), Look::Link);
        sizes->setMenu(new QMenu(sizes));
        for (const QSize size : {QSize(15, 9), usualGridSize, QSize(65, 37), QSize(129, 73), QSize(321, 181),
                                 QSize(1024, 1024)}) {
            sizes->menu()->addAction(
                QString("%1 × %2").arg(size.width()).arg(size.height()), this,
                [this, size] { tryToGenerate(landscape_.value_or(Landscape::City), size); });
        }
        QBoxLayout* layout = row({});
        for (const auto& [landscape, title] : {std::pair(Landscape::Open, tr("Clear")),
                                               {Landscape::Maze, tr("Maze")},
                                               {Landscape::City, tr("City")}}) {
            auto* button = new Button(title, Look::Link);
            button->onClick([this, chosen = landscape] {
                if (chosen == landscape_ && chosen != Landscape::Open) {
                    seed_->setValue(QString::number(seed_->text().toULongLong() + 1));
                }
                tryToGenerate(chosen, size_);
            });
            layout->addWidget(button);
        }
        fill(this, row({layout, sizes, captionLabel(tr("Seed")), seed_}));
        document.watch(this, [this] {
            size_ = QSize(driveIn(document_).grid().width(), driveIn(document_).grid().height())
                        .expandedTo({5, 5});
        });
    }

private:
    void generate(Landscape landscape, QSize size) {
        Options options;
        options.add(tr("the seed"), seed_->text());
        landscape_ = landscape;
        document_.setProblem(generateGrid(landscape, size, options.wholeNumber(tr("the seed"), 1),
                                          driveIn(document_).hasDiagonals()),
                             tr("new grid"));
    }

    void tryToGenerate(Landscape landscape, QSize size) {
        try {
            generate(landscape, size);
        } catch (const InputError& error) {
            Callout::say(seed_, error.message());
        }
    }

    Document& document_;
    TypedField* seed_;
    std::optional<Landscape> landscape_;
    QSize size_;
};

} // namespace

QWidget* makeGridControls(Document& document) {
    auto* from = new TypedField(tr("From"), {78, 78}, [&document](const QString& text) {
        setGridOption(document, "from", text, tr("change of start"));
    });
    auto* to = new TypedField(tr("To"), {78, 78}, [&document](const QString& text) {
        setGridOption(document, "to", text, tr("change of goal"));
    });
    auto* moves = new Chooser(tr("Moves"));
    QWidget* controls = group(row({captionLabel(tr("From")), from, captionLabel(tr("To")), to, moves}));
    moves->onChoice([&document](int index) {
        setGridOption(document, "moves", index == 0 ? "4" : "8", tr("change of moves"));
    });
    document.watch(controls, [=, &document] {
        const GridProblem& drive = driveIn(document);
        from->setValue(drive.grid().text(drive.from()));
        to->setValue(drive.grid().text(drive.to()));
        moves->setChoices({tr("4 moves"), tr("8 moves")}, drive.hasDiagonals() ? 1 : 0);
    });
    return controls;
}

QWidget* makeGridTools(Document& document, GridEditor& editor) {
    auto* brushes = new Switcher({tr("Wall"), tr("Slow"), tr("Floor"), tr("Pan")}, Look::Segment);
    auto* slowness = new Button("×3", Look::Link);
    slowness->setToolTip(tr("What it costs to enter slow terrain"));
    slowness->setMenu(new QMenu(slowness));
    auto* costs = new QActionGroup(slowness);
    const auto takeBrush = [&editor, brushes, costs, slowness] {
        const int slow = costs->checkedAction()->data().toInt();
        slowness->setLabel("×" + QString::number(slow));
        editor.setBrush(
            std::array<std::optional<int>, 4>{Grid::wall, slow, 1, std::nullopt}[brushes->current()]);
    };
    for (int cost = 2; cost <= Grid::highestCost; ++cost) {
        QAction* action = slowness->menu()->addAction(tr("Slow terrain costs %1").arg(cost), &editor, [=] {
            brushes->setCurrent(1);
            takeBrush();
        });
        costs->addAction(action)->setCheckable(true);
        action->setData(cost);
        action->setChecked(cost == 3);
    }
    QObject::connect(brushes, &Switcher::chosen, &editor, takeBrush);
    return group(row({brushes, slowness, stretch(), new Generators(document)}));
}

} // namespace searchlab
