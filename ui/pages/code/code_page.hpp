#pragma once

#include "ui/pages/code/bench.hpp"

#include <array>

namespace searchlab {

/// The student's own heuristic, search or problem: its editor, and beside that its Bench.
class CodePage : public PageView {
public:
    CodePage(Document& document, Player& player);

    std::optional<Job> job() const override { return bench().job(); }
    void present() override { bench().present(); }
    QString sentence() const override { return bench().sentence(); }
    void seekParting() override { bench().seekParting(); }
    bool isBusy() const override { return bench().isBusy(); }
    QString error() const override { return bench().error(); }
    Exportables exportables() const override { return bench().exportables(); }

private:
    Bench& bench() const { return *benches_.at(static_cast<std::size_t>(roleOnShow(document_))); }

    Document& document_;
    std::array<Bench*, 3> benches_; ///< by role
};

} // namespace searchlab
