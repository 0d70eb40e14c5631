#include "ui/problems/kit_slot.hpp"

#include "ui/widgets/layouts.hpp"

namespace searchlab {

KitSlot::KitSlot(Document& document, std::function<QWidget*(const ProblemKit&)> make)
    : document_(document), make_(std::move(make)) {
    fill(this, row({}));
    document.watch(this, [this] { refill(); });
}

void KitSlot::refill() {
    if (kind_ == document_.problem()->kind()) {
        return;
    }
    kind_ = document_.problem()->kind();
    if (content_ != nullptr) {
        document_.retire(content_);
    }
    content_ = make_(kitOf(*document_.problem()));
    if (content_ == nullptr) {
        return;
    }
    layout()->addWidget(content_);
    content_->show();
    if (auto* view = qobject_cast<SearchView*>(content_)) {
        connect(view, &SearchView::pointed, this, &SearchView::pointed);
        connect(view, &SearchView::viewChosen, this, &SearchView::viewChosen);
    }
    follow({});
}

void KitSlot::follow(const Moment& /*before*/) {
    auto* view = qobject_cast<SearchView*>(content_);
    if (view != nullptr && moment().problem && moment().problem->kind() == kind_) {
        view->present(moment());
    }
}

QWidget* makeProblemControls(Document& document) {
    return new KitSlot(document, [&document](const ProblemKit& kit) { return kit.makeControls(document); });
}

QWidget* makeSizeChooser(Document& document) {
    return new KitSlot(document, [&document](const ProblemKit& kit) {
        return kit.makeSizeControls != nullptr ? kit.makeSizeControls(document) : nullptr;
    });
}

} // namespace searchlab
