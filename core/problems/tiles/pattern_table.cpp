#include "core/problems/tiles/pattern_table.hpp"

#include "core/problems/board/table_cache.hpp"
#include "core/problems/tiles/tile_rules.hpp"
#include "core/text/tr.hpp"

#include <numeric>

namespace searchlab {
namespace {

constexpr std::array<std::uint32_t, mostPatternSize + 1> factorials{1, 1, 2, 6, 24, 120, 720};

constexpr CellSet only(int cell) {
    return CellSet{1} << cell;
}

void forEachBit(std::uint64_t bits, const auto& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

/// `places` gives each tile's rank in reading order. One tile changes rank, and those between make way.
std::uint16_t orderAfterShift(std::array<int, mostPatternSize> places, int from, int to) {
    for (int& place : places) {
        if (place == from) {
            place = to;
        } else if (place >= std::min(from, to) && place <= std::max(from, to)) {
            place += from < to ? -1 : 1;
        }
    }
    return static_cast<std::uint16_t>(PatternTable::orderOf(places));
}

} // namespace

CellSet blankRegion(const Shape& shape, CellSet taken, int blank) {
    CellSet firstColumn = 0;
    for (int row = 0; row < shape.rows; ++row) {
        firstColumn |= only(shape.cellAt(row, 0));
    }
    const CellSet freeCells = (only(shape.cells()) - 1) & ~taken;
    CellSet region = 0;
    for (CellSet grown = only(blank); grown != region;) {
        region = grown;
        const CellSet sideways = ((region << 1) & ~firstColumn) | ((region & ~firstColumn) >> 1);
        grown |= (sideways | region << shape.columns | region >> shape.columns) & freeCells;
    }
    return region;
}

/// The orders of fewer tiles come first, so that patterns of all sizes share one numbering.
std::uint32_t PatternTable::orderOf(std::span<const int> cells) {
    std::array<std::uint32_t, mostPatternSize> place{};
    std::array<std::uint32_t, mostPatternSize> higherBefore{};
    for (std::size_t high = 1; high < cells.size(); ++high) {
        for (std::size_t low = 0; low < high; ++low) {
            const auto isSwapped = static_cast<std::uint32_t>(cells[high] < cells[low]);
            higherBefore[low] += isSwapped;
            place[low] += isSwapped;
            place[high] += 1 - isSwapped;
        }
    }
    std::uint32_t order = 0;
    for (std::size_t tile = 0; tile < cells.size(); ++tile) {
        order += higherBefore[tile] * factorials[place[tile]];
    }
    return order;
}

const PatternTable::Reorderings& PatternTable::reorderings() {
    static const auto all = [] {
        auto table = std::make_unique<Reorderings>();
        std::array<int, mostPatternSize> places{};
        std::iota(places.begin(), places.end(), 0);
        for (bool more = true; more; more = std::ranges::next_permutation(places).found) {
            const std::uint32_t order = orderOf(places);
            for (int high = 1; high <= mostPatternSize; ++high) {
                for (int low = 0; low < high; ++low) {
                    (*table)[high][low][order] = orderAfterShift(places, low, high - 1);
                    (*table)[low][high][order] = orderAfterShift(places, high - 1, low);
                }
            }
        }
        return table;
    }();
    return *all;
}

/// Breadth-first from the goal, with one set of orders for each placement. A slide that passes no tile of
/// the pattern keeps every order, and so moves a whole set at once.
class PatternTable::Builder {
public:
    Builder(PatternTable& table, const Shape& shape, int tileCount)
        : table_(table), orderCount_(factorials[tileCount]) {
        table.placements_.assignZeros(only(shape.cells()) * sizeof(std::uint32_t) * PackedCells::capacity);
        for (CellSet taken = 0; taken < only(shape.cells()); ++taken) {
            if (std::popcount(taken) == tileCount) {
                listPlacements(shape, taken);
            }
        }
        for (int cell = 0; cell < shape.cells(); ++cell) {
            for (const Slide& slide : slidesFrom(shape, cell, Order::Forward)) {
                neighbours_[cell] |= only(slide.to);
            }
        }
        table.moves_.assignZeros(placements_.size() * orderCount_);
    }

    void fill(CellSet homes, int blankHome, const Task& task) {
        std::vector<Orders> seen(placements_.size());
        std::vector<Orders> layer(placements_.size());
        next_.resize(placements_.size());
        layer[numberOf(table_.view().placement(homes, blankHome))][0] = 1;
        std::size_t filled = 0;
        for (int moves = 0;; ++moves) {
            task.report(tr("Building pattern databases"),
                        static_cast<double>(filled) / static_cast<double>(placements_.size() * orderCount_));
            const std::size_t filledBefore = filled;
            for (std::size_t number = 0; number < placements_.size(); ++number) {
                if (Orders fresh = std::exchange(layer[number], {}); keepUnseen(fresh, seen[number])) {
                    const auto orders = record(number, fresh, moves);
                    slideFrom(placements_[number], fresh, orders);
                    filled += orders.size();
                }
            }
            if (filled == filledBefore) {
                return;
            }
            layer.swap(next_);
        }
    }

private:
    using Orders = std::array<std::uint64_t, (mostOrders + 63) / 64>;

    struct Placement {
        CellSet taken;
        CellSet region;
    };

    void listPlacements(const Shape& shape, CellSet taken) {
        auto* entries =
            static_cast<std::uint32_t*>(table_.placements_.data()) + taken * PackedCells::capacity;
        for (CellSet left = (only(shape.cells()) - 1) & ~taken; left != 0;) {
            const CellSet region = blankRegion(shape, taken, std::countr_zero(left));
            forEachBit(region, [&](int blank) {
                entries[blank] =
                    placements_.size() * orderCount_ * 8 + std::popcount(taken & (only(blank) - 1));
            });
            placements_.push_back({taken, region});
            left &= ~region;
        }
    }

    std::size_t numberOf(std::uint32_t placement) const { return placement / 8 / orderCount_; }

    static bool keepUnseen(Orders& orders, Orders& seen) {
        std::uint64_t any = 0;
        for (std::size_t word = 0; word < orders.size(); ++word) {
            orders[word] &= ~seen[word];
            seen[word] |= orders[word];
            any |= orders[word];
        }
        return any != 0;
    }

    /// Returns the orders as a list. Capping the moves keeps h admissible and consistent.
    std::span<const std::uint16_t> record(std::size_t number, const Orders& orders, int moves) {
        auto* row = static_cast<std::uint8_t*>(table_.moves_.data()) + number * orderCount_;
        const auto capped = static_cast<std::uint8_t>(std::min(moves, (1 << movesBits) - 1));
        std::size_t count = 0;
        for (std::size_t word = 0; word < orders.size(); ++word) {
            forEachBit(orders[word], [&](int bit) {
                list_[count++] = static_cast<std::uint16_t>(64 * word + bit);
                row[64 * word + bit] = capped;
            });
        }
        return {list_.data(), count};
    }

    void slideFrom(const Placement& placement, const Orders& orders, std::span<const std::uint16_t> list) {
        const View view = table_.view();
        forEachBit(placement.taken, [&](int from) {
            forEachBit(neighbours_[from] & placement.region, [&](int to) {
                const std::uint32_t before = view.placement(placement.taken, to);
                const std::uint32_t after = view.placement(placement.taken ^ only(from) ^ only(to), from);
                add(next_[numberOf(after)], before % 8, after % 8, orders, list);
            });
        });
    }

    void add(Orders& reached, std::uint32_t before, std::uint32_t after, const Orders& orders,
             std::span<const std::uint16_t> list) const {
        if (before == after + 1 || after == before + 1) {
            std::ranges::transform(reached, orders, reached.begin(), std::bit_or());
            return;
        }
        const auto& reordered = reorderings_[before][after];
        for (const std::uint16_t order : list) {
            reached[reordered[order] / 64] |= std::uint64_t{1} << (reordered[order] % 64);
        }
    }

    PatternTable& table_;
    std::uint32_t orderCount_;
    const Reorderings& reorderings_ = reorderings();
    std::array<CellSet, PackedCells::capacity> neighbours_{};
    std::vector<Placement> placements_;
    std::vector<Orders> next_;
    std::array<std::uint16_t, mostOrders> list_{};
};

std::shared_ptr<const PatternTable> PatternTable::of(const Shape& shape, CellSet homes, int blankHome,
                                                     const Task& task) {
    static TableCache<PatternTable> cache(8);
    const QString key =
        QString("%1 %2 %3").arg(shape.text()).arg(homes).arg(blankRegion(shape, homes, blankHome));
    return cache.get(key, shape, homes, blankHome, task);
}

PatternTable::PatternTable(const Shape& shape, CellSet homes, int blankHome, const Task& task) {
    Builder(*this, shape, std::popcount(homes)).fill(homes, blankHome, task);
}

} // namespace searchlab
