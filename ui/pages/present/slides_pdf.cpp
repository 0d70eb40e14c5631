#include "ui/pages/present/slides_pdf.hpp"

#include "core/teaching/print/trace.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narration.hpp"
#include "ui/pages/present/slide_view.hpp"

namespace searchlab {
namespace {

Export slidesPdf(const std::vector<Moment>& moments, const QString& heading, const QString& lastWords) {
    constexpr QSize size(1280, 720);
    return pdfInParts(size, moments.size(),
                      [=, slide = std::shared_ptr<SlideView>()](PdfFile& pdf, std::size_t index) mutable {
                          const Moment& moment = moments[index];
                          slide = slide ? slide : std::make_shared<SlideView>();
                          const Figure figure = figureOfWidget(slide, size);
                          slide->present(moment);
                          slide->setWords(heading,
                                          narrateStep(*moment.snapshot, *moment.problem) +
                                              (index + 1 == moments.size() ? ' ' + lastWords : ""),
                                          tr("Step %1").arg(formatCount(moment.snapshot->counters.steps)));
                          figure.paint(pdf.addPage());
                      });
}

} // namespace

ExportWork exportSlides(const OnScreen& shown, FileFormat format) {
    if (format != FileFormat::Pdf) {
        throw InputError(tr("Slides are exported as PDF."));
    }
    return [problem = shown.document.problem(), run = shown.document.run(), limits = shown.document.limits(),
            showsContours = shown.player.moment().showsContours](const Task& task) {
        const auto timeline = Timeline::open(problem, run, limits, task);
        timeline->snapshot(mostPrintedSteps + 1); // so that a last step is known to be one
        std::vector<Moment> moments;
        for (std::uint64_t step = 0; step <= std::min(mostPrintedSteps, timeline->knownSteps()); ++step) {
            task.throwIfCancelled();
            moments.push_back(
                {.problem = problem,
                 .snapshot = std::make_shared<Snapshot>(timeline->snapshot(step, {.listRows = 20})),
                 .showsContours = showsContours});
        }
        const bool isWhole = static_cast<bool>(moments.back().snapshot->outcome);
        Export made =
            slidesPdf(moments, headingOf(run, *problem), isWhole ? "" : cutShortNote(mostPrintedSteps));
        made.cutAfter = isWhole ? std::nullopt : std::optional(mostPrintedSteps);
        return made;
    };
}

} // namespace searchlab
