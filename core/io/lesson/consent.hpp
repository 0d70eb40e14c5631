#pragma once

#include "core/io/lesson/lesson.hpp"

// The code inside a lesson runs only once the user has agreed to it.
namespace searchlab {

/// The scripts of these scenes that the user has yet to agree to, each text once.
std::vector<Script> scriptsAwaitingConsent(std::span<const Scene> scenes);
/// A problem in Python is then still to be loaded.
void allowScripts(Scene& scene);
/// Loads the scene's problem, if it is in Python, is allowed, and has not been.
void loadProblem(Scene& scene, const Task& task = {});

} // namespace searchlab
