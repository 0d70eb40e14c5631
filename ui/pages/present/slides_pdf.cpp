#include "ui/pages/present/slides_pdf.hpp"

#include "core/teaching/print/trace.hpp"
#include "core/text/input_error.hpp"
#include "ui/pages/present/page_host.hpp"
#include "ui/pages/present/slide_frame.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

constexpr QSize slideSize(1280, 720);

/// Presents a lesson off the screen, and prints each stop once it has been worked out.
class SlidePrinter {
public:
    /// With `lastStep`, every step up to that one is a stop.
    SlidePrinter(const Lesson& lesson, const Limits& limits, std::optional<std::uint64_t> lastStep)
        : document_(lesson, limits), lastStep_(lastStep), pdf_(slideSize) {
        player_.keepStill();
        document_.setPresenting(true);
        host_ = new PageHost(document_, player_);
        sheet_->setLayout(row({host_}));
        figure_ = figureOfWidget(sheet_, slideSize / slideZoom);
        document_.showScene(0);
    }
    SlidePrinter(const SlidePrinter&) = delete;
    SlidePrinter& operator=(const SlidePrinter&) = delete;
    ~SlidePrinter() {
        // The widgets refer to the document and the player, so they go first.
        player_.disconnect();
        document_.disconnect();
        delete host_;
    }

    /// Prints a page if one is ready. After the last, it returns the file.
    Encoder takeTurn() {
        const QString error = player_.frame().error + host_->page().error();
        if (!error.isEmpty() && lastStep_) {
            throw InputError(error);
        }
        if (error.isEmpty() && !host_->isSettled()) {
            return {};
        }
        printPage();
        warn(error);
        warn(host_->showsWholeNotes() ? QString()
                                      : tr("Its notes are too long for a slide, and are cut off."));
        if (turnToNextStop()) {
            return {};
        }
        return [bytes = pdf_.close()] { return bytes; };
    }

    const QStringList& warnings() const { return warnings_; }

    double progress() const {
        return lastStep_ ? static_cast<double>(player_.frame().step) / static_cast<double>(*lastStep_ + 1)
                         : static_cast<double>(document_.sceneIndex()) /
                               static_cast<double>(document_.lesson().scenes.size());
    }

private:
    /// One scene's trouble does not cost the other slides.
    void warn(const QString& trouble) {
        if (!trouble.isEmpty()) {
            warnings_ << tr("Scene %1: %2").arg(document_.sceneIndex() + 1).arg(trouble);
            warnings_.removeDuplicates();
        }
    }

    void printPage() {
        // Between turns, the widgets have been laid out in the window's theme.
        applyThemeTo(*sheet_);
        finishLayouts();
        if (player_.job()) {
            host_->page().present();
        }
        QPainter& painter = pdf_.addPage();
        painter.save();
        painter.scale(slideZoom, slideZoom);
        figure_.paint(painter);
        painter.restore();
    }

    bool turnToNextStop() {
        const std::uint64_t step = player_.wantedStep();
        const Stops stops = lastStep_ ? Stops{std::min(step + 1, *lastStep_)} : host_->clicker().stops();
        if (const auto next = std::ranges::upper_bound(stops, step); next != stops.end()) {
            player_.seek(*next);
        } else if (document_.sceneIndex() + 1 < document_.lesson().scenes.size()) {
            document_.showScene(document_.sceneIndex() + 1);
        } else {
            return false;
        }
        return true;
    }

    Document document_;
    Player player_;
    std::optional<std::uint64_t> lastStep_;
    PdfFile pdf_;
    std::shared_ptr<QWidget> sheet_ = std::make_shared<QWidget>();
    PageHost* host_;
    Figure figure_;
    QStringList warnings_;
};

Export slidesOf(const Lesson& lesson, const Limits& limits, std::optional<std::uint64_t> lastStep) {
    // Made by the first turn, on the thread that paints it.
    const auto printer = std::make_shared<std::optional<SlidePrinter>>();
    const auto turn = [=] {
        return (*printer ? **printer : printer->emplace(lesson, limits, lastStep)).takeTurn();
    };
    return {.turns = {turn},
            .progress = [printer] { return (*printer)->progress(); },
            .warnings = [printer] { return (*printer)->warnings(); }};
}

/// A stop at the end of an endless search must not hold up the export for ever.
Limits withTimeLimit(Limits limits) {
    limits.maxSeconds = std::min(limits.maxSeconds, 20.0);
    return limits;
}

Export slidesOfEveryStep(Scene scene, const Limits& limits, const Task& task) {
    const auto timeline = Timeline::open(scene.problem, scene.runs[scene.chosenRun], limits, task);
    timeline->snapshot(mostPrintedSteps + 1); // so that a last step is known to be one
    const bool isWhole = timeline->outcome() != nullptr && timeline->knownSteps() <= mostPrintedSteps;
    scene.page = Page::Explore;
    scene.step = 0;
    scene.notes = isWhole ? QString() : cutShortNote(mostPrintedSteps);
    Export made = slidesOf({{}, {scene}}, limits, std::min(mostPrintedSteps, timeline->knownSteps()));
    made.cutAfter = isWhole ? std::nullopt : std::optional(mostPrintedSteps);
    return made;
}

} // namespace

ExportWork exportSlides(const OnScreen& shown, FileFormat format) {
    if (format != FileFormat::Pdf) {
        throw InputError(tr("Slides are exported as PDF."));
    }
    return [lesson = shown.document.lessonOnShow(), limits = shown.document.limits()](const Task& task) {
        return lesson.isBareProblem() ? slidesOfEveryStep(lesson.scenes.front(), limits, task)
                                      : slidesOf(lesson, withTimeLimit(limits), std::nullopt);
    };
}

} // namespace searchlab
