#pragma once

#include "ui/document/player.hpp"
#include "ui/python/script_editor.hpp"
#include "ui/views/page_view.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

namespace searchlab {

class FittedLabel;

/// What one tab of the page shows beside its editor.
class Bench : public PageView {
public:
    /// For the page to place.
    ScriptEditor* editor() const { return editor_; }

protected:
    Bench(Document& document, ScriptRole role) : document_(document), role_(role) {}

    Document& document() const { return document_; }
    void setEditor(ScriptEditor* editor) { editor_ = editor; }
    /// Its tab is on show, and its script is in use.
    bool isWanted() const;

private:
    Document& document_;
    ScriptRole role_;
    ScriptEditor* editor_ = nullptr;
};

/// The tab that the scene has chosen, or else the first whose script it uses.
ScriptRole roleOnShow(const Document& document);

/// A verdict in a line, and the reasons under it.
class Headline : public Card {
public:
    Headline();

    /// `holds` is empty where there is no verdict.
    void present(const QString& verdict, const QString& reasons, std::optional<bool> holds = {});

private:
    FittedLabel* verdict_;
    FittedLabel* reasons_;
};

/// What stands in for the results until a script of that role is in use: what to do, and the examples.
QWidget* makeInvitation(Document& document, ScriptRole role, QWidget* parent);

Bench* makeHeuristicBench(Document& document, Player& player);
Bench* makeSearchBench(Document& document, Player& player);
Bench* makeProblemBench(Document& document, Player& player);

} // namespace searchlab
