#include "ui/pages/page_entries.hpp"

#include "core/text/tr.hpp"
#include "ui/pages/code/code_page.hpp"
#include "ui/pages/compare/compare_page.hpp"
#include "ui/pages/explore/explore_page.hpp"
#include "ui/pages/heuristics/heuristics_page.hpp"
#include "ui/pages/practice/practice_page.hpp"

namespace searchlab {
namespace {

template <class View>
PageView* makePage(Document& document, Player& player) {
    return new View(document, player);
}

} // namespace

const std::vector<PageEntry>& pageEntries() {
    static const std::vector<PageEntry> entries{
        {Page::Explore, tr("Explore"), makePage<ExplorePage>},
        {Page::Compare, tr("Compare"), makePage<ComparePage>},
        {Page::Heuristics, tr("Heuristics"), makePage<HeuristicsPage>},
        {Page::Code, tr("Your code"), makePage<CodePage>},
        {Page::Practice, tr("Practice"), makePage<PracticePage>},
    };
    return entries;
}

int indexOfPage(Page page) {
    const auto entry = std::ranges::find(pageEntries(), page, &PageEntry::page);
    return entry == pageEntries().end() ? 0 : static_cast<int>(entry - pageEntries().begin());
}

} // namespace searchlab
