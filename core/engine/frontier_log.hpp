#pragma once

#include "core/search/node.hpp"
#include "core/search/progress.hpp"

namespace searchlab {

/// An observer that writes down what a frontier search does, four bytes to a successor.
struct FrontierLog {
    struct Step {
        NodeId taken;
        std::uint32_t firstEvent;
    };

    struct Event {
        NodeId rival : nodeIdBits;
        std::uint32_t fateBits : 32 - nodeIdBits;

        Fate fate() const { return static_cast<Fate>(fateBits); }
    };

    void operator()(const searchlab::Event& event) {
        if (event.kind == searchlab::Event::Kind::Taken) {
            steps.append({event.node, static_cast<std::uint32_t>(events.size())});
        } else {
            events.append({event.other, static_cast<std::uint32_t>(event.fate)});
        }
    }

    std::span<const Event> eventsOf(std::size_t index) const {
        const Event* end =
            index + 1 < steps.size() ? events.begin() + steps[index + 1].firstEvent : events.end();
        return {events.begin() + steps[index].firstEvent, end};
    }

    void keepLast(std::size_t count) {
        steps.removeFirst(steps.size() - count);
        const auto dropped = static_cast<std::uint32_t>(count == 0 ? events.size() : steps[0].firstEvent);
        events.removeFirst(dropped);
        for (Step& step : steps) {
            step.firstEvent -= dropped;
        }
    }

    FlatArray<Step> steps;
    FlatArray<Event> events;
};

} // namespace searchlab
