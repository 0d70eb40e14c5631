#pragma once

#include "core/engine/run_spec.hpp"

namespace searchlab {

/// A file that the user chose, and so allows to run. Throws an InputError.
Script readScript(const QString& path, const QString& function = {});

/// If the run's heuristic has the form FILE.py[:FUNCTION], the run with that script instead.
/// Only for names that the user typed, never for a lesson's.
RunSpec withScriptFile(RunSpec run);

/// The functions that a list should offer, judged without running anything. An empty name stands for the one
/// that would be used anyway.
QStringList likelyFunctions(const QString& source);

/// What a new script for this problem begins as: a working heuristic, with the interface in its comments.
Script starterScript(const Problem& problem);

/// The examples that come with the program and suit this problem.
std::vector<Script> exampleScripts(const Problem& problem);

/// The scripts among these runs that the user has yet to agree to, each text once.
std::vector<Script> scriptsAwaitingConsent(const std::vector<RunSpec>& runs);
void allowScripts(std::vector<RunSpec>& runs);

/// What the user should know before agreeing.
QString consentWarning();
/// The code to be agreed to. Characters that could hide part of it are replaced.
QString listingOf(const std::vector<Script>& scripts);

} // namespace searchlab
