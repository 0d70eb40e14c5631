#include "ui/controls/sentence_view.hpp"

#include "core/text/tr.hpp"
#include "ui/views/board_thumbnail.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QRegularExpression>
#include <QTextLayout>

#include <cmath>
#include <numeric>

namespace searchlab {
namespace {

// In the font's size.
constexpr double linePitch = 1.3;
constexpr double usualGap = 0.3;

struct PartColours {
    QColor ink;
    QColor ground;
};

PartColours coloursOf(Part part) {
    const Theme& look = theme();
    switch (part) {
    case Part::Current: return {look.current, blend(look.card, look.current, 0.3)};
    case Part::Waiting: return {look.frontier, look.frontierFill};
    case Part::WaitingBackward: return {look.backward, look.backwardFill};
    case Part::Goal: return {look.goal, look.goalFill};
    default: return {look.muted, look.road};
    }
}

/// One picture, or the words between two.
struct Block {
    const State* board = nullptr;
    Part part = Part::Other;
    double gapBefore = usualGap;
    QString words;
    QList<QTextLayout::FormatRange> colours;
    std::unique_ptr<QTextLayout> layout;
    double width = 0;

    void append(const QString& more, Part of) {
        const QString added = words.isEmpty() && more.startsWith(' ') ? more.mid(1) : more;
        if (of != Part::Other && of != Part::Dropped) {
            QTextCharFormat format;
            format.setForeground(coloursOf(of).ink);
            format.setFontWeight(QFont::DemiBold);
            colours.push_back({static_cast<int>(words.size()), static_cast<int>(added.size()), format});
        }
        words += added;
    }

    /// Returns how many lines that makes.
    int wrapAt(double limit) {
        width = 0;
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(limit);
            const double pitch = linePitch * layout->font().pixelSize();
            line.setPosition({0, line.lineNumber() * pitch + (pitch - line.height()) / 2});
            width = std::max(width, line.naturalTextWidth());
        }
        layout->endLayout();
        return layout->lineCount();
    }
};

/// A sentence set from left to right. Pictures take the whole height, and the words between them wrap.
class SentenceRow {
public:
    /// A mention gets at most so many pictures. With none, or without a board, it keeps its words.
    SentenceRow(const std::vector<Phrase>& phrases, const BoardProblem* board, std::size_t mostPictures)
        : board_(board),
          hasPictures_(
              board != nullptr && mostPictures > 0 &&
              std::ranges::any_of(phrases, [](const Phrase& phrase) { return !phrase.states.empty(); })) {
        const auto isBoard = [board](const State& state) {
            return std::ssize(state) == board->shape().cells();
        };
        for (const Phrase& phrase : phrases) {
            const std::size_t pictures = std::min(phrase.states.size(), mostPictures);
            if (!hasPictures_ || pictures == 0 || !std::ranges::all_of(phrase.states, isBoard)) {
                addWords(phrase.words, phrase.part);
                continue;
            }
            for (const State& state : std::span(phrase.states).first(pictures)) {
                blocks_.push_back({&state, phrase.part});
            }
            if (const std::size_t rest = phrase.states.size() - pictures; rest > 0) {
                addWords(trn("and %n more", "and %n more", rest), phrase.part);
            }
        }
    }

    bool fit(const QFont& font, QSizeF room) {
        room_ = room;
        textSize_ = font.pixelSize();
        std::vector<Block*> texts;
        for (Block& block : blocks_) {
            if (block.board != nullptr) {
                block.width = pictureSize().width();
            } else {
                block.layout = std::make_unique<QTextLayout>(block.words, font);
                QTextOption option;
                option.setTextDirection(Qt::LeftToRight); // even if it opens with a right-to-left name
                block.layout->setTextOption(option);
                block.layout->setFormats(block.colours);
                block.wrapAt(QWIDGETSIZE_MAX / 4.0);
                texts.push_back(&block);
            }
        }
        const int lines = std::max(1, static_cast<int>((room.height() + 1) / (linePitch * font.pixelSize())));
        std::ranges::stable_sort(texts, std::greater(), &Block::width);
        for (auto text = texts.begin(); text != texts.end() && excess() > 0; ++text) {
            double limit = std::max((*text)->width / lines, (*text)->width - excess());
            while ((*text)->wrapAt(limit) > lines) {
                limit += font.pixelSize();
            }
        }
        return excess() <= 0;
    }

    void paint(QPainter& painter, const QColor& ink) const {
        double left = 0;
        for (const Block& block : blocks_) {
            left += block.gapBefore * textSize_;
            if (block.board != nullptr) {
                const QSizeF size = pictureSize();
                const PartColours colours = coloursOf(block.part);
                const QPen outline(colours.ink, 1.5,
                                   block.part == Part::Dropped ? Qt::DashLine : Qt::SolidLine);
                paintThumbnail(painter,
                               {QPointF(std::round(left), (room_.height() - size.height()) / 2), size},
                               board_->goal(), *block.board, colours.ground, outline);
            } else {
                const double height = block.layout->lineCount() * linePitch * textSize_;
                painter.setPen(ink);
                block.layout->draw(&painter, {left, (room_.height() - height) / 2});
            }
            left += block.width;
        }
    }

private:
    /// Among pictures, each sentence wraps by itself, lest its second line be read after the next one's
    /// first. Punctuation stays with the picture that it follows.
    void addWords(const QString& words, Part part) {
        static const QRegularExpression betweenBlocks(R"((?<=\.|^[:,]) )");
        bool startsBlock = blocks_.empty() || blocks_.back().board != nullptr;
        for (const QString& piece : hasPictures_ ? words.split(betweenBlocks) : QStringList{words}) {
            if (std::exchange(startsBlock, true)) {
                blocks_.push_back({.gapBefore = gapBefore(piece)});
            }
            blocks_.back().append(piece, part);
        }
    }

    double gapBefore(const QString& words) const {
        return blocks_.empty()                          ? 0
               : blocks_.back().words.endsWith('.')     ? 0.9
               : !words.isEmpty() && words[0].isPunct() ? 0.15
                                                        : usualGap;
    }

    QSizeF pictureSize() const { return thumbnailSize(board_->shape(), room_.height()); }

    double excess() const {
        return std::accumulate(blocks_.begin(), blocks_.end(), -room_.width(),
                               [this](double sum, const Block& block) {
                                   return sum + block.gapBefore * textSize_ + block.width;
                               });
    }

    const BoardProblem* board_;
    bool hasPictures_;
    std::vector<Block> blocks_;
    QSizeF room_;
    double textSize_ = 0;
};

} // namespace

SentenceView::SentenceView(double pixelSize, int lines)
    : FittedLabel(pixelSize, std::ceil(lines * linePitch * pixelSize), QFont::Medium), pixelSize_(pixelSize) {
}

void SentenceView::setSentence(const QString& sentence, const Moment& moment) {
    phrases_ = phrasesOf(sentence);
    setText(withoutMentions(sentence));
    if (BoardProblemPtr board = asBoard(moment.problem); board != board_) {
        board_ = std::move(board);
        updateGeometry();
    }
    update();
}

QSize SentenceView::sizeHint() const {
    return FittedLabel::sizeHint().expandedTo({0, board_ ? qCeil(thumbnailHeight(board_->shape())) : 0});
}

void SentenceView::paintEvent(QPaintEvent* event) {
    const int fullSize = std::max(leastTextSize, theme().px(pixelSize_));
    // Some of the pictures go before the words get much smaller.
    for (const std::size_t mostPictures : {8, 4, 2, 1, 0}) {
        const int least =
            mostPictures > 1 && board_ ? std::max(leastTextSize, fullSize * 4 / 5) : leastTextSize;
        SentenceRow row(phrases_, board_.get(), mostPictures);
        for (int size = fullSize; size >= least; --size) {
            if (row.fit(fontOfSize(size, QFont::Medium), this->size())) {
                SmoothPainter painter(this);
                row.paint(painter, colour());
                return;
            }
        }
        if (!board_) {
            break;
        }
    }
    FittedLabel::paintEvent(event);
}

} // namespace searchlab
