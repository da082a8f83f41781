#include "analysis/compare/peak_share.hpp"

#include "analysis/roofline/roof_names.hpp"
#include "formats/input/units.hpp"
#include "model/series.hpp"
#include "support/statistics.hpp"

namespace gridtune {
namespace {

void keepNearerRoof(std::optional<PeakShare>& nearest, std::optional<double> amount, std::optional<double> peak,
                    const std::string& roof) {
    if (amount > 0.0 && peak > 0.0 && (!nearest || *amount / *peak > nearest->fraction)) {
        nearest = PeakShare{*amount / *peak, roof};
    }
}

std::string sourceOfPeaks(const KnownDevice& device) {
    return device.name + ", " + device.roofs.source + (device.doubt.empty() ? "" : " (" + device.doubt + ")");
}

} // namespace

SweepPeaks::SweepPeaks(const Sweep& sweep, const DeviceTable& devices)
    : m_precisions(sweep), m_device(devices.match(sweep.target.device, sweep.target.arch, sweep.target.cuCount)) {
    for (std::size_t i = sweep.metrics.size(); i-- > 0;) {
        const Metric& metric = sweep.metrics[i];
        const auto unit = findUnit(metric.unit.empty() ? metric.name : metric.unit);
        if (unit && (unit->quantity == Quantity::ByteRate || unit->quantity == Quantity::FlopRate)) {
            (unit->quantity == Quantity::ByteRate ? m_bytes : m_flops) = Rate{i, unit->factor / 1e9};
        }
    }
}

std::optional<PeakShare> SweepPeaks::shareOf(const std::vector<const Measurement*>& runs) const {
    if (!m_device) {
        return std::nullopt;
    }
    const auto medianRate = [&](const std::optional<Rate>& rate) {
        std::vector<double> rates;
        for (const Measurement* run : runs) {
            if (const auto value = rate ? run->metric(rate->metric) : std::nullopt) {
                rates.push_back(*value * rate->toGiga);
            }
        }
        return rates.empty() ? std::nullopt : std::optional(medianOf(rates));
    };
    std::optional<PeakShare> nearest;
    keepNearerRoof(nearest, medianRate(m_bytes), m_device->roofs.gbps[slotOf(MemoryLevel::Dram)], "DRAM");
    const auto named = m_flops ? m_precisions.of(runs.front()->config, runs.front()->workload) : std::nullopt;
    const Pipe pipe = named.value_or(Pipe::Fp32);
    keepNearerRoof(nearest, medianRate(m_flops), m_device->roofs.gflops[slotOf(pipe)],
                   roofLabel(pipe, Vendor::Unknown) + (named ? "" : " (assumed)"));
    return nearest;
}

std::string SweepPeaks::source() const {
    return m_device ? sourceOfPeaks(*m_device) : "";
}

ProfilePeaks::ProfilePeaks(const Profile& profile, const DeviceTable& devices) : m_profile(profile) {
    for (const ProfiledDevice& device : profile.devices) {
        const auto known = devices.match(device.name, device.arch, device.cuCount);
        m_roofs.push_back(device.roofs ? *device.roofs : known ? known->roofs : Roofs{});
        if (m_source.empty()) {
            m_source = device.roofs ? device.roofs->source : known ? sourceOfPeaks(*known) : "";
        }
    }
}

void ProfilePeaks::add(std::size_t dispatch, TimeAtRoofs& time) const {
    const Roofs& roofs = m_roofs[m_profile.dispatches[dispatch].device];
    const std::size_t dram = slotOf(MemoryLevel::Dram);
    time.dram.add(figureAt(m_profile.bytes[dram], dispatch) / roofs.gbps[dram].value_or(unknownFigure));
    for (std::size_t pipe = 0; pipe < pipeCount; ++pipe) {
        time.pipes[pipe].add(figureAt(m_profile.flops[pipe], dispatch) / roofs.gflops[pipe].value_or(unknownFigure));
    }
}

std::optional<PeakShare> ProfilePeaks::shareOf(const TimeAtRoofs& time, double durationNs) {
    std::optional<PeakShare> nearest;
    keepNearerRoof(nearest, time.dram.value(), durationNs, "DRAM");
    for (const Pipe pipe : allPipes) {
        keepNearerRoof(nearest, time.pipes[slotOf(pipe)].value(), durationNs, roofLabel(pipe, Vendor::Unknown));
    }
    return nearest;
}

} // namespace gridtune
