#include "roofline/roofline_scene.hpp"

#include "language/language.hpp"
#include "qt_text.hpp"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <set>

namespace gridtune {
namespace {

class RooflineSceneBuilder {
    Q_DECLARE_TR_FUNCTIONS(RooflineScene)
public:
    RooflineSceneBuilder(const Roofline& roofline, const RooflineOptions& options)
        : m_roofline(roofline), m_options(options), m_rows(rowsShown(roofline, options)),
          m_bySource(roofline.sources.size() > 1), m_pipesDrawn(roofline.sources.size()) {}

    RooflineScene build() && {
        addPoints();
        for (std::size_t source = 0; source < m_roofline.sources.size(); ++source) {
            addRoofs(source);
        }
        addCaptions();
        addLegend();
        addNote();
        fitExtent();
        m_scene.intensityTitle =
            m_options.level
                ? tr("Intensity (flops a byte of %1 traffic)").arg(toQString(roofLabel(*m_options.level, vendor())))
                : tr("Intensity (flops a byte)");
        return std::move(m_scene);
    }

private:
    Vendor vendor() const { return m_roofline.sources.front().vendor; }
    bool shows(MemoryLevel level) const { return m_options.level.value_or(level) == level; }

    /// Pipes are numbered so that the common ones, which often meet, differ most.
    static int seriesOfPipe(Pipe pipe) { return std::array{1, 0, 2, 5, 6, 7, 4, 3, 8, 9}[slotOf(pipe)]; }

    MarkerStyle styleOf(int series, MemoryLevel level) const {
        return {series, m_options.level ? series : static_cast<int>(level)};
    }

    void addPoints() {
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            if (!m_options.pipe || m_rows[i].pipe == m_options.pipe) {
                order.push_back(i);
            }
        }
        std::ranges::stable_sort(order, std::greater(), [this](std::size_t i) { return m_rows[i].durationNs; });
        for (const std::size_t index : order) {
            const std::size_t before = m_scene.points.size();
            addPointsOfRow(index);
            const RooflineRow& row = m_rows[index];
            if (m_scene.points.size() == before) {
                ++(row.flops == 0 ? m_withoutFlops : row.flops && hasNoTraffic(row) ? m_withoutTraffic : m_uncounted);
            }
        }
    }

    bool hasNoTraffic(const RooflineRow& row) const {
        return row.bytes[slotOf(m_options.level.value_or(MemoryLevel::Dram))] == 0;
    }

    void addPointsOfRow(std::size_t index) {
        const RooflineRow& row = m_rows[index];
        QString label = toQString(row.name);
        for (const MemoryLevel level : allMemoryLevels) {
            if (!shows(level) || !(row.intensity(level) > 0) || !row.pipe) {
                continue;
            }
            MarkerStyle style = styleOf(m_bySource ? static_cast<int>(row.source) : seriesOfPipe(*row.pipe), level);
            style.hollow = row.isAlternative;
            if (row.durationNs && m_longestNs == 0) {
                m_longestNs = *row.durationNs;
            }
            const double part = row.gflops() ? *row.durationNs / m_longestNs : 0;
            m_scene.points.push_back({index, *row.intensity(level), row.gflops(),
                                      3 + (m_rows.size() > 40 ? 4 : 8) * std::sqrt(part), style,
                                      std::exchange(label, {}), row.flopsAreLowerBound});
            m_pipesDrawn[row.source].set(slotOf(*row.pipe));
            m_levelsDrawn.set(slotOf(level));
        }
    }

    PipeSet pipesToDraw(std::size_t index) const {
        const ChosenRoofs& roofs = m_roofline.sources[index].roofs;
        PipeSet pipes = m_options.allRoofs ? roofs.pipes() : m_pipesDrawn[index];
        if (pipes.none() || roofs.oneComputeRoof) {
            pipes = PipeSet().set(slotOf(m_options.pipe.value_or(Pipe::Fp32)));
        }
        return pipes & roofs.pipes();
    }

    LevelSet levelsToDraw(const RooflineSource& source) const {
        const LevelSet wanted = m_options.level ? LevelSet().set(slotOf(*m_options.level))
                                                : LevelSet(source.countedLevels).set(slotOf(MemoryLevel::Dram));
        return wanted & source.roofs.levels();
    }

    /// Sources on one device share their roofs, which are drawn once.
    std::size_t ownerOfRoofs(std::size_t index) const {
        const auto& sources = m_roofline.sources;
        const auto isLike = [&](const RooflineSource& other) { return other.roofs == sources[index].roofs; };
        return static_cast<std::size_t>(std::ranges::find_if(sources, isLike) - sources.begin());
    }

    void addRoofs(std::size_t index) {
        const RooflineSource& source = m_roofline.sources[index];
        if (ownerOfRoofs(index) != index) {
            return;
        }
        PipeSet pipes;
        LevelSet levels;
        std::size_t sharers = 0;
        for (std::size_t other = index; other < m_roofline.sources.size(); ++other) {
            if (ownerOfRoofs(other) == index) {
                pipes |= pipesToDraw(other);
                levels |= levelsToDraw(m_roofline.sources[other]);
                ++sharers;
            }
        }
        const bool forAll = sharers == m_roofline.sources.size();
        const QString device =
            toQString(source.roofs.tableName.empty() || source.isHost() ? source.deviceName : source.roofs.tableName);
        const std::size_t first = m_scene.roofs.size();
        const auto add = [&](const Bound& which, const Peak& peak, int colour) {
            const bool isMemory = std::holds_alternative<MemoryLevel>(which);
            const std::string rate = formatWithPrefix(peak.value * 1e9, isMemory ? "B/s" : "FLOP/s");
            const QString lead = source.isHost()                ? tr("CPU") + u' '
                                 : forAll || device.size() > 16 ? QString()
                                                                : device + u' ';
            m_scene.roofs.push_back(
                {isMemory, peak.value, 0, forAll ? colour : static_cast<int>(index),
                 peak.origin == Roofs::Origin::Table, lead + toQString(source.boundLabel(which) + " " + rate),
                 tr("From %1").arg(translatedMessage(peak.source + "\n" + peak.citation)).trimmed()});
        };
        for (const MemoryLevel level : allMemoryLevels) {
            if (levels[slotOf(level)]) {
                add(level, *source.roofs.gbps[slotOf(level)], -1);
            }
        }
        for (const Pipe pipe : allPipes) {
            if (pipes[slotOf(pipe)]) {
                add(pipe, *source.roofs.gflops[slotOf(pipe)],
                    m_bySource || source.roofs.oneComputeRoof ? -1 : seriesOfPipe(pipe));
            }
        }
        const std::span own = std::span(m_scene.roofs).subspan(first);
        for (SceneRoof& roof : own) {
            for (const SceneRoof& other : own) {
                roof.meets = std::max(roof.meets, other.isMemory == roof.isMemory ? 0 : other.value);
            }
        }
        m_origins.emplace(index, translatedMessage(describeRoofs(source.roofs, source.vendor, pipes, levels)));
    }

    void addCaptions() {
        constexpr qsizetype mostCaptions = 4;
        for (std::size_t index = 0; index < m_roofline.sources.size(); ++index) {
            const RooflineSource& source = m_roofline.sources[index];
            const QString& origin = m_origins.at(ownerOfRoofs(index));
            const QString device = toQString(source.deviceName);
            const QString what =
                m_bySource ? tr("On %1").arg(device) : tr("%1 on %2").arg(toQString(source.name), device);
            m_scene.captions << (origin.isEmpty() ? tr("%1: no roofs are known").arg(what)
                                                  : tr("%1: roofs from %2").arg(what, origin));
        }
        m_scene.captions.removeDuplicates();
        if (const qsizetype more = m_scene.captions.size() - mostCaptions; more > 1) {
            m_scene.captions = m_scene.captions.first(mostCaptions)
                               << tr("%1 more devices: point at a roof for its origin").arg(more);
        }
    }

    void addLegend() {
        constexpr std::size_t mostSources = 12;
        for (std::size_t index = 0; m_bySource && index < std::min(m_roofline.sources.size(), mostSources); ++index) {
            const RooflineSource& source = m_roofline.sources[index];
            m_scene.legend.emplace_back(styleOf(static_cast<int>(index), MemoryLevel::Dram),
                                        tr("%1 on %2").arg(toQString(source.name), toQString(source.deviceName)));
        }
        for (const Pipe pipe : allPipes) {
            if (!m_bySource && m_pipesDrawn.front()[slotOf(pipe)]) {
                m_scene.legend.emplace_back(styleOf(seriesOfPipe(pipe), MemoryLevel::Dram),
                                            toQString(roofLabel(pipe, vendor())));
            }
        }
        for (const MemoryLevel level : allMemoryLevels) {
            if (!m_options.level && m_levelsDrawn[slotOf(level)]) {
                m_scene.legend.emplace_back(styleOf(-1, level), toQString(roofLabel(level, vendor())));
            }
        }
    }

    void addNote() {
        const auto& points = m_scene.points;
        QStringList parts;
        const auto say = [&](bool applies, const QString& text) { parts << (applies ? text : QString()); };
        const auto any = [&](auto holds) { return std::ranges::any_of(points, holds); };
        say(points.empty(), tr("Nothing here has both flops and bytes."));
        say(any([](const ScenePoint& point) { return point.gflops.has_value(); }) && m_rows.size() > 1,
            tr("Size shows time."));
        say(any([](const ScenePoint& point) { return point.style.hollow; }), tr("Hollow: not the best config."));
        say(any(&ScenePoint::isLowerBound), tr("Arrow: tensor work was not counted."));
        say(any([](const ScenePoint& point) { return !point.gflops; }), tr("Ticks on the axis: no duration."));
        QStringList absent;
        for (const auto& [count, text] :
             {std::pair(m_withoutFlops, tr("%1 without flops")), std::pair(m_withoutTraffic, tr("%1 without traffic")),
              std::pair(m_uncounted, tr("%1 without counts"))}) {
            absent << (count > 0 ? text.arg(count) : QString());
        }
        absent.removeAll(QString());
        say(!absent.isEmpty(), tr("Not drawn: %1.").arg(absent.join(QStringLiteral(", "))));
        parts.removeAll(QString());
        m_scene.note = parts.join(u' ');
    }

    void fitExtent() {
        std::set<double> xs;
        std::set<double> ys;
        for (const ScenePoint& point : m_scene.points) {
            xs.insert(point.intensity);
            if (point.gflops) {
                ys.insert(*point.gflops);
            }
        }
        for (const SceneRoof& roof : m_scene.roofs) {
            if (!roof.isMemory) {
                ys.insert(roof.value);
            }
            if (roof.meets > 0) {
                const double ridge = roof.isMemory ? roof.meets / roof.value : roof.value / roof.meets;
                // Both sides of a ridge need room for their labels.
                xs.insert({ridge / 8, ridge * 6});
            }
        }
        const double left = xs.empty() ? 0.1 : *xs.begin() / 2.5;
        const double right = std::max(xs.empty() ? 0 : *xs.rbegin() * 2.5, 100 * left);
        for (const SceneRoof& roof : m_scene.roofs) {
            if (roof.isMemory) {
                ys.insert(roof.value * left * (roof.meets > 0 ? 2.5 : 10));
            }
        }
        const double low = ys.empty() ? 1 : *ys.begin();
        const double high = std::max(ys.empty() ? 0 : *ys.rbegin(), 20 * low);
        const double margin = std::max(1.7, std::pow(high / low, 0.11));
        m_scene.extent = QRectF(QPointF(left, low / margin), QPointF(right, high * margin));
    }

    const Roofline& m_roofline;
    const RooflineOptions& m_options;
    const std::vector<RooflineRow>& m_rows;
    /// Several sources are told apart by colour; within one, precisions are.
    bool m_bySource;
    std::vector<PipeSet> m_pipesDrawn;
    LevelSet m_levelsDrawn;
    std::map<std::size_t, QString> m_origins;
    double m_longestNs = 0;
    int m_withoutFlops = 0;
    int m_withoutTraffic = 0;
    int m_uncounted = 0;
    RooflineScene m_scene;
};

} // namespace

const std::vector<RooflineRow>& rowsShown(const Roofline& roofline, const RooflineOptions& options) {
    return options.byRange && !roofline.ranges.empty() ? roofline.ranges : roofline.kernels;
}

RooflineScene buildRooflineScene(const Roofline& roofline, const RooflineOptions& options) {
    return roofline.sources.empty() ? RooflineScene() : RooflineSceneBuilder(roofline, options).build();
}

} // namespace gridtune
