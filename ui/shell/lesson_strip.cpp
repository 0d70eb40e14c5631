#include "ui/shell/lesson_strip.hpp"

#include "core/text/tr.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

namespace searchlab {

QWidget* makeLessonStrip(Document& document, QWidget* parent) {
    auto* title = new FittedLabel(14, 24, QFont::DemiBold);
    auto* scenes = new Switcher({}, Look::Segment);
    auto* fold = new Button(tr("Hide guidance"), Look::Link);
    auto* close = new Button(Symbol::Close, tr("Close the lesson"), Look::Link);
    auto* notes = new FittedLabel(15, 38);
    QBoxLayout* content = column({row({{title, 1}, scenes, fold, close}), notes});
    content->setSpacing(0);
    auto* strip = new Card(content);
    strip->setParent(parent);
    title->setColour(&Theme::accent);
    fold->setCheckable(true);

    const auto refresh = [=, &document] {
        const Lesson& lesson = document.lesson();
        const QString& guidance = document.scene().notes;
        QStringList sceneTitles;
        for (const Scene& scene : lesson.scenes) {
            sceneTitles << QString("%1  %2").arg(sceneTitles.size() + 1).arg(scene.title).trimmed();
        }
        strip->setVisible(!lesson.title.isEmpty() || !guidance.isEmpty() || lesson.scenes.size() > 1);
        title->setText(lesson.title);
        scenes->setTitles(sceneTitles);
        scenes->setCurrent(static_cast<int>(document.sceneIndex()));
        scenes->setVisible(lesson.scenes.size() > 1);
        notes->setText(guidance);
        notes->setSizes(
            15, 19 * std::clamp<double>(std::ceil(guidance.size() / 165.0) + guidance.count('\n'), 1, 7));
        notes->setVisible(!fold->isChecked() && !guidance.isEmpty());
        fold->setLabel(fold->isChecked() ? tr("Show guidance") : tr("Hide guidance"));
    };
    fold->onClick(refresh);
    close->onClick([&document] { document.leaveLesson(); });
    QObject::connect(scenes, &Switcher::chosen, strip, [&document](int index) { document.showScene(index); });
    document.watch(strip, refresh);
    return strip;
}

} // namespace searchlab
