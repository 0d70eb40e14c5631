#include "ui/pages/heuristics/evidence_card.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"
#include "ui/pages/heuristics/state_strip.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/switcher.hpp"

namespace searchlab {

EvidenceCard::EvidenceCard(const std::function<void(const State&)>& openInExplore)
    : tabs_(new Switcher({}, Look::Segment)), claim_(new FittedLabel(18, 26, QFont::DemiBold)),
      remark_(new FittedLabel(13, 32)), bars_(new BarPair), strip_(new StateStrip),
      open_(new Button(tr("Open in Explore"))) {
    auto* previous = new Button("‹");
    auto* next = new Button("›");
    previous->setAccessibleName(tr("Previous state"));
    next->setAccessibleName(tr("Next state"));
    pager_ = group(row({previous, next}));
    buttons_ = group(row({open_, pager_}));
    remark_->setColour(&Theme::muted);
    QBoxLayout* side = column({claim_, bars_, {strip_, 1}, row({buttons_, {remark_, 1}})});
    side->setSpacing(4);
    body_ = row({{side, 1}});
    tabRow_ = group(row({tabs_, stretch()}));
    setLayout(column({tabRow_, {body_, 1}}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    open_->onClick([this, openInExplore] { openInExplore(State(shown_)); });
    previous->onClick([this] { pick(pickedIndex_ + picked_.size() - 1); });
    next->onClick([this] { pick(pickedIndex_ + 1); });
    connect(strip_, &StateStrip::chosen, this, [this](std::size_t index) { pick(index); });
    connect(tabs_, &Switcher::chosen, this, [this](int index) {
        kind_ = kinds_[index];
        refresh();
    });
}

void EvidenceCard::present(const Survey& survey, ProblemPtr problem) {
    if (survey.audit != survey_.audit || !survey.audit) {
        picked_.clear();
        kind_ = Kind::Fault;
    }
    survey_ = survey;
    problem_ = std::move(problem);
    useKit(kitOf(*problem_));
    refresh();
}

void EvidenceCard::useKit(const ProblemKit& kit) {
    if (std::exchange(kit_, &kit) == &kit) {
        return;
    }
    delete std::exchange(picture_, nullptr);
    if (!kit.statePicture(problem_).isText()) {
        picture_ = kit.makeStateWidget(tr("Evidence board"));
        body_->insertWidget(0, picture_);
    }
}

void EvidenceCard::showPicked(std::vector<std::size_t> states, std::uint64_t count) {
    picked_ = std::move(states);
    pickedCount_ = count;
    kind_ = Kind::Picked;
    pick(0);
}

void EvidenceCard::pick(std::size_t index) {
    pickedIndex_ = index % picked_.size();
    refresh();
}

QString EvidenceCard::titleOf(Kind kind) const {
    switch (kind) {
    case Kind::Fault: return tr("Where it failed");
    case Kind::Counterexample: return tr("Counterexample");
    case Kind::WidestGap: return tr("Weakest estimate");
    case Kind::BrokenMove: return tr("Broken move");
    case Kind::Detour: return tr("A* misled");
    case Kind::Picked: break;
    }
    return tr("Selected");
}

EvidenceCard::Exhibit EvidenceCard::exhibitOfState(std::size_t state, const QString& claim,
                                                   const QString& remark) const {
    std::vector<State> path = survey_.census->solutionFrom(state);
    if (picture_ != nullptr) {
        path.erase(path.begin()); // it is the large picture
    }
    return {survey_.census->state(state),
            picture_ != nullptr ? claim
                                : atPlace(isolated(problem_->label(survey_.census->states[state])), claim),
            remark,
            path,
            state,
            {tr("estimate h"), survey_.audit->estimates[state], tr("true distance"),
             survey_.census->distances[state]}};
}

EvidenceCard::Exhibit EvidenceCard::exhibitOfPicked() const {
    const std::size_t state = picked_[pickedIndex_];
    Exhibit exhibit = exhibitOfState(state, describeEstimate(*survey_.audit, state), {});
    if (picked_.size() > 1) {
        const QString number = formatCount(pickedIndex_ + 1);
        exhibit.remark = pickedCount_ > picked_.size()
                             ? tr("%1 of %2; %3 in all")
                                   .arg(number, formatCount(picked_.size()), formatCount(pickedCount_))
                             : tr("%1 of %2").arg(number, formatCount(picked_.size()));
        exhibit.strip.clear();
        for (const std::size_t each : picked_) {
            exhibit.strip.push_back(survey_.census->state(each));
        }
    }
    return exhibit;
}

EvidenceCard::Exhibit EvidenceCard::exhibitOf(Kind kind) const {
    if (kind == Kind::Fault) {
        return {survey_.fault.state,
                tr("It was asked about %1").arg(isolated(problem_->label(survey_.fault.state)))};
    }
    const Audit& audit = *survey_.audit;
    if (kind == Kind::Picked) {
        return exhibitOfPicked();
    }
    if (kind == Kind::BrokenMove) {
        const BrokenMove& move = audit.brokenMoves.front();
        const State from = audit.census->state(move.from);
        const State to = audit.census->state(move.to);
        const double before = audit.estimates[move.from];
        const double after = audit.estimates[move.to];
        const CostFormat format = costFormatOf(audit, move);
        return {from,
                describeBrokenMove(audit, move),
                QString("%1 > %2 + %3").arg(format(before), format(move.cost), format(after)),
                {from, to},
                move.from,
                {tr("h before"), before, tr("cost + h after"), move.cost + after}};
    }
    if (kind == Kind::Detour) {
        if (!survey_.detour || !survey_.detour->found) {
            return {{},
                    survey_.detour ? describeDetour(audit, *survey_.detour)
                                   : tr("Looking for a start that misleads A*…")};
        }
        const Detour& detour = *survey_.detour->found;
        Exhibit exhibit =
            exhibitOfState(detour.start, describeDetour(audit, *survey_.detour), tr("Above: the best way"));
        exhibit.bars = {tr("A* returns"), detour.cost, tr("the best"), exhibit.bars.bound};
        return exhibit;
    }
    const std::size_t state = audit.counterexample.value_or(survey_.widestGap);
    const QString nearest =
        audit.census->isExhaustive ? tr("None is nearer the goal") : tr("The nearest found");
    return exhibitOfState(state, describeEstimate(audit, state),
                          audit.counterexample             ? nearest
                          : !isBesidePicture_              ? QString()
                          : kit_->makeAuditView != nullptr ? tr("Click the map to see others")
                                                           : tr("Click the plot to see others"));
}

void EvidenceCard::refresh() {
    kinds_.clear();
    QStringList titles;
    const auto offer = [&](Kind kind, bool isOffered) {
        if (isOffered) {
            kinds_.push_back(kind);
            titles << titleOf(kind);
        }
    };
    const Audit* audit = survey_.audit.get();
    offer(Kind::Fault, !survey_.fault.state.empty());
    if (audit != nullptr) {
        offer(Kind::Counterexample, audit->counterexample.has_value());
        offer(Kind::BrokenMove, !audit->brokenMoves.empty());
        offer(Kind::Detour, audit->counterexample.has_value());
        offer(Kind::WidestGap, !audit->counterexample);
        offer(Kind::Picked, !picked_.empty());
    }
    auto current = std::ranges::find(kinds_, kind_);
    current = current == kinds_.end() ? kinds_.begin() : current;
    tabs_->setTitles(titles);
    tabs_->setCurrent(static_cast<int>(current - kinds_.begin()));
    tabs_->setVisible(!kinds_.empty());

    const Exhibit exhibit = kinds_.empty() ? Exhibit{} : exhibitOf(*current);
    const bool isChoice = !kinds_.empty() && *current == Kind::Picked && picked_.size() > 1;
    shown_ = exhibit.state;
    claim_->setText(exhibit.claim);
    remark_->setText(exhibit.remark);
    bars_->setBars(exhibit.bars);
    hasBars_ = exhibit.index && !isChoice;
    strip_->setStates(problem_, exhibit.strip, isChoice ? std::optional(pickedIndex_) : std::nullopt);
    open_->setVisible(!shown_.empty());
    pager_->setVisible(isChoice);
    if (picture_ != nullptr) {
        picture_->setVisible(!shown_.empty());
    }
    if (picture_ != nullptr && !shown_.empty()) {
        const auto working = survey_.workings.find(exhibit.index.value_or(SIZE_MAX));
        picture_->setState(problem_, shown_, false);
        picture_->setWorking(working == survey_.workings.end() ? nullptr : &working->second);
    }
    fitParts();
}

void EvidenceCard::resizeEvent(QResizeEvent* event) {
    Card::resizeEvent(event);
    fitParts();
}

void EvidenceCard::fitParts() {
    bars_->setVisible(hasBars_ && height() > theme().px(picture_ == nullptr ? 220 : 260));
    if (picture_ != nullptr) {
        const QSize shape = kit_->statePicture(problem_).size.toSize();
        const int room = layout()->contentsRect().height() - tabs_->sizeHint().height() - theme().px(8);
        picture_->setFixedWidth(std::clamp(room * shape.width() / shape.height(), 0, width() * 2 / 5));
    }
}

} // namespace searchlab
