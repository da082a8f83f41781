<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: a language model wrote these translations, and no native speaker has reviewed them. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;About gridtune</source>
        <translation>关于 gridtune(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation>添加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit Spec</source>
        <translation>编辑规格(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Header…</source>
        <translation>导出头文件(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import Settings…</source>
        <translation>导入设置(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Inspect…</source>
        <translation>检查(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Measure Selected Configs</source>
        <translation>测量选中的配置(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Sweep…</source>
        <translation>新建扫描(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Next Sweep</source>
        <translation>下一个扫描(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Pick the Selected Config</source>
        <translation>采用选中的配置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Spec</source>
        <translation>保存规格(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save View As…</source>
        <translation>视图另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>扫描(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&lt;h3&gt;gridtune %1&lt;/h3&gt;&lt;p&gt;Tunes the launch configuration of GPU kernels.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later. The headers that you export are yours.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;gridtune %1&lt;/h3&gt;&lt;p&gt;调优 GPU 内核的启动配置。&lt;/p&gt;&lt;p&gt;本程序是自由软件，遵循 GNU GPL 第 3 版或更高版本。导出的头文件归您所有。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;The German and Chinese texts are model-translated.&lt;/p&gt;</source>
        <translation>&lt;p&gt;德文和中文文本由语言模型翻译。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>About gridtune</source>
        <translation>关于 gridtune</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;lose Profile</source>
        <translation>关闭剖析数据(&amp;L)</translation>
    </message>
    <message>
        <source>Compile for any architecture, with no GPU, and see registers and occupancy</source>
        <translation>无需 GPU，为任意架构编译并查看寄存器和占用率</translation>
    </message>
    <message>
        <source>Copy View as &amp;CSV</source>
        <translation>将视图复制为 CSV(&amp;C)</translation>
    </message>
    <message>
        <source>Copy View as P&amp;icture</source>
        <translation>将视图复制为图片(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Measure &amp;Doubtful Configs</source>
        <translation>测量存疑的配置(&amp;D)</translation>
    </message>
    <message>
        <source>Measure the configs that are noisy, tied with the best or missing</source>
        <translation>测量噪声大、与最佳并列或缺少结果的配置</translation>
    </message>
    <message>
        <source>Measure the neighbours of the selected configs</source>
        <translation>测量与选中配置相邻的配置</translation>
    </message>
    <message>
        <source>Measure the selected configs, also those that have a result</source>
        <translation>测量选中的配置，包括已有结果的配置</translation>
    </message>
    <message>
        <source>Measure what the spec asks for and the study lacks</source>
        <translation>测量规格所要求而研究中尚缺的部分</translation>
    </message>
    <message>
        <source>New Co&amp;mmand Sweep…</source>
        <translation>新建命令扫描(&amp;M)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open studies, benchmark results, profiles, a spec or a kernel</source>
        <translation>打开研究、基准测试结果、剖析数据、规格或内核</translation>
    </message>
    <message>
        <source>Pre&amp;vious Sweep</source>
        <translation>上一个扫描(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Refine &amp;Here</source>
        <translation>在此处细化(&amp;H)</translation>
    </message>
    <message>
        <source>Rem&amp;otes…</source>
        <translation>远程主机(&amp;O)…</translation>
    </message>
    <message>
        <source>Rese&amp;t Pick</source>
        <translation>取消采用(&amp;T)</translation>
    </message>
    <message>
        <source>Run &amp;Afresh</source>
        <translation>全部重新运行(&amp;A)</translation>
    </message>
    <message>
        <source>Run an E&amp;xample</source>
        <translation>运行示例(&amp;X)</translation>
    </message>
    <message>
        <source>Save S&amp;tudy As…</source>
        <translation>研究另存为(&amp;T)…</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>Stop, and keep what has been measured</source>
        <translation>停止，并保留已测得的结果</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Tune a kernel of your own</source>
        <translation>调优自己的内核</translation>
    </message>
    <message>
        <source>Write a report on all that is open</source>
        <translation>为所有已打开的内容生成报告</translation>
    </message>
    <message>
        <source>Write the chosen configs as headers</source>
        <translation>将选出的配置写成头文件</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>A thread has up to %1 of it, for spilled registers, local arrays or a stack. It is as slow as global memory.</source>
        <translation>每个线程最多使用 %1，用于溢出的寄存器、局部数组或栈。它与全局内存一样慢。</translation>
    </message>
    <message>
        <source>Idle lanes</source>
        <translation>空闲通道</translation>
    </message>
    <message>
        <source>Its blocks fill only %1 of the %2 CUs. Split the work into more blocks.</source>
        <translation>其线程块只占用了 %2 个 CU 中的 %1 个。请将工作拆分到更多线程块。</translation>
    </message>
    <message>
        <source>Its blocks fill only %1 of the %2 SMs. Split the work into more blocks.</source>
        <translation>其线程块只占用了 %2 个 SM 中的 %1 个。请将工作拆分到更多线程块。</translation>
    </message>
    <message>
        <source>LDS caps the occupancy at %1.</source>
        <translation>LDS 将占用率限制在 %1。</translation>
    </message>
    <message>
        <source>More occupancy helps only a kernel that waits, so measure it.</source>
        <translation>提高占用率只对存在等待的内核有用，请实测确认。</translation>
    </message>
    <message>
        <source>Nothing stands out in what the file tells of this kernel's launch. The Roofline tab shows how far it is from its roof.</source>
        <translation>从文件中该内核的启动信息看不出异常。“Roofline”页会显示它距离上限有多远。</translation>
    </message>
    <message>
        <source>Nsight Compute adds advice of its own:</source>
        <translation>Nsight Compute 会给出它自己的建议：</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Registers and LDS each cap the occupancy at %1.</source>
        <translation>寄存器和 LDS 各自都将占用率限制在 %1。</translation>
    </message>
    <message>
        <source>Registers and shared memory each cap the occupancy at %1.</source>
        <translation>寄存器和共享内存各自都将占用率限制在 %1。</translation>
    </message>
    <message>
        <source>Registers cap the occupancy at %1.</source>
        <translation>寄存器将占用率限制在 %1。</translation>
    </message>
    <message>
        <source>Scratch memory</source>
        <translation>暂存内存</translation>
    </message>
    <message>
        <source>Shared memory caps the occupancy at %1.</source>
        <translation>共享内存将占用率限制在 %1。</translation>
    </message>
    <message>
        <source>Small grid</source>
        <translation>网格过小</translation>
    </message>
    <message>
        <source>The block size, %1, is no multiple of a warp's %2 lanes.</source>
        <translation>线程块大小 %1 不是线程束通道数 %2 的整数倍。</translation>
    </message>
    <message>
        <source>The block size, %1, is no multiple of a wavefront's %2 lanes.</source>
        <translation>线程块大小 %1 不是 wavefront 通道数 %2 的整数倍。</translation>
    </message>
    <message>
        <source>The block's size caps the occupancy at %1.</source>
        <translation>线程块大小将占用率限制在 %1。</translation>
    </message>
    <message>
        <source>With at most %1 bytes a block, it would be %2.</source>
        <translation>若每线程块至多 %1 字节，则可达 %2。</translation>
    </message>
    <message>
        <source>With at most %1 registers a thread and %2 bytes a block, it would be %3.</source>
        <translation>若每线程至多 %1 个寄存器且每线程块至多 %2 字节，则可达 %3。</translation>
    </message>
    <message>
        <source>With at most %1 registers a thread, it would be %2.</source>
        <translation>若每线程至多 %1 个寄存器，则可达 %2。</translation>
    </message>
    <message>
        <source>from its launch</source>
        <translation>根据其启动参数</translation>
    </message>
    <message>
        <source>ncu estimates a speedup of %1%</source>
        <translation>ncu 估计可加速 %1%</translation>
    </message>
</context>
<context>
    <name>BarRowsDrawing</name>
    <message>
        <source>Rows are named by: %1.</source>
        <translation>行的命名依据：%1。</translation>
    </message>
</context>
<context>
    <name>CompareDrawing</name>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 对比 %2：%3</translation>
    </message>
    <message>
        <source>%1 against %2: %3; geometric mean %4×</source>
        <translation>%1 对比 %2：%3；几何平均 %4×</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 项变好</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 项变快</translation>
    </message>
    <message>
        <source>%1 repeats</source>
        <translation>重复 %1 次</translation>
    </message>
    <message>
        <source>%1 same</source>
        <translation>%1 项相同</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 项变慢</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 项未知</translation>
    </message>
    <message>
        <source>%1 unmatched</source>
        <translation>%1 项无对应</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 项变差</translation>
    </message>
    <message>
        <source>%1% of the %2 peak</source>
        <translation>%2 峰值的 %1%</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unmatched</source>
        <translation>无对应项</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1（基准）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>第 %1 至 %2 项，共 %3 项</translation>
    </message>
    <message>
        <source>%1, CPU timings</source>
        <translation>%1，CPU 计时</translation>
    </message>
    <message>
        <source>Constant: %1</source>
        <translation>不变：%1</translation>
    </message>
    <message>
        <source>Differs: %1</source>
        <translation>不同：%1</translation>
    </message>
    <message>
        <source>Figures: %1.</source>
        <translation>数据：%1。</translation>
    </message>
    <message>
        <source>Figures: %1. The host's are CPU timings.</source>
        <translation>数据：%1。主机的数据是 CPU 计时。</translation>
    </message>
    <message>
        <source>Rows that lack a field of the axes are not drawn: %1 of %2. The bars and the table show them.</source>
        <translation>缺少坐标轴字段的行未绘制：%1 行，共 %2 行。条形图和表格会显示它们。</translation>
    </message>
    <message>
        <source>The filters show %1 of %2 rows, and the summary is of those.</source>
        <translation>筛选后显示 %2 行中的 %1 行，摘要只针对这些行。</translation>
    </message>
    <message>
        <source>Warning (1 of %1): %2</source>
        <translation>警告（第 1 条，共 %1 条）：%2</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>CompareWork</name>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>By File</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>By Group</source>
        <translation>按组</translation>
    </message>
    <message>
        <source>By Profile</source>
        <translation>按剖析数据</translation>
    </message>
    <message>
        <source>By Target and Label</source>
        <translation>按目标和标签</translation>
    </message>
    <message>
        <source>Cannot compare: %1</source>
        <translation>无法比较：%1</translation>
    </message>
    <message>
        <source>The filters hide every row.</source>
        <translation>筛选条件隐藏了所有行。</translation>
    </message>
    <message>
        <source>Tick at least two sides in the Sides menu.</source>
        <translation>请在“比较方”菜单中至少勾选两方。</translation>
    </message>
    <message>
        <source>What Is Open, and the Chosen Files</source>
        <translation>已打开的内容与所选文件</translation>
    </message>
</context>
<context>
    <name>ConvergenceCanvas</name>
    <message>
        <source>%1 configs. Number %2 was the first within %3 of the best of them.</source>
        <translation>共 %1 个配置。第 %2 个是第一个与其中最佳者相差不超过 %3 的配置。</translation>
    </message>
    <message>
        <source>%1 configs. Number %2, after %3, was the first within %4 of the best of them.</source>
        <translation>共 %1 个配置。第 %2 个（%3 之后）是第一个与其中最佳者相差不超过 %4 的配置。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1, replayed</source>
        <translation>%1（回放）</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>A replay runs a strategy against these recorded results: the median of %1 seeds, and their range.</source>
        <translation>回放是在这些已记录的结果上运行搜索策略：图示为 %1 个随机种子的中位数及其范围。</translation>
    </message>
    <message>
        <source>No config has a result in every case yet.</source>
        <translation>还没有配置在所有用例中都有结果。</translation>
    </message>
    <message>
        <source>The data does not say when each was measured.</source>
        <translation>数据未说明各配置的测量时间。</translation>
    </message>
    <message>
        <source>a config</source>
        <translation>一个配置</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>configs measured</source>
        <translation>已测量的配置数</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>in the file's order</source>
        <translation>按文件中的顺序</translation>
    </message>
    <message>
        <source>last run: %1</source>
        <translation>最近一次运行：%1</translation>
    </message>
    <message>
        <source>on its own baseline</source>
        <translation>使用自身的基准</translation>
    </message>
    <message>
        <source>seconds of sweeping</source>
        <translation>扫描时间（秒）</translation>
    </message>
    <message>
        <source>speedup %1</source>
        <translation>加速比 %1</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>"%1" must be a number above 0</source>
        <translation>"%1" 必须是大于 0 的数</translation>
    </message>
    <message>
        <source>"%1" must be an object such as {"%2": 1000}</source>
        <translation>"%1" 必须是形如 {"%2": 1000} 的对象</translation>
    </message>
    <message>
        <source>"arguments" lists %1, but %2 takes %3 (%4)</source>
        <translation>"arguments" 列出了 %1，但 %2 需要 %3 个（%4）</translation>
    </message>
    <message>
        <source>"arguments"%1: %2</source>
        <translation>"arguments"%1：%2</translation>
    </message>
    <message>
        <source>"argv" starts with the program alone, and no shell reads it</source>
        <translation>"argv" 的第一项只能是程序本身，且不会经过 shell 解析</translation>
    </message>
    <message>
        <source>"auto", "rtc" or "offline"</source>
        <translation> "auto"、"rtc" 或 "offline"</translation>
    </message>
    <message>
        <source>"default", "none", or a kernel as {"function": ..., "launch": ...}</source>
        <translation> "default"、"none"，或写成 {"function": ..., "launch": ...} 的内核</translation>
    </message>
    <message>
        <source>"depends" names %1, but there is no such file on %2</source>
        <translation>"depends" 列出了 %1，但 %2 上没有该文件</translation>
    </message>
    <message>
        <source>"energy"; otherwise a command's objective is its first metric</source>
        <translation> "energy"；除此之外，命令的优化目标就是它的第一个指标</translation>
    </message>
    <message>
        <source>"fields" describes one struct, passed by value; give an array of structs as a buffer of their members' type, or of "uint8"</source>
        <translation>"fields" 描述的是按值传递的单个结构体；结构体数组请写成其成员类型或 "uint8" 的缓冲区</translation>
    </message>
    <message>
        <source>"higher" or "lower"</source>
        <translation> "higher" 或 "lower"</translation>
    </message>
    <message>
        <source>"in", "out" or "inout"</source>
        <translation> "in"、"out" 或 "inout"</translation>
    </message>
    <message>
        <source>"time" or "energy"</source>
        <translation> "time" 或 "energy"</translation>
    </message>
    <message>
        <source>$CXX names %1, which is not installed</source>
        <translation>$CXX 指定了 %1，但它未安装</translation>
    </message>
    <message>
        <source>%1 (%2) is not in the output</source>
        <translation>输出中没有 %1（%2）</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>%1 (for %2 of %3 kernels)</source>
        <translation>%1（%3 个内核中的 %2 个）</translation>
    </message>
    <message>
        <source>%1 (for C++ braces, write {{%2}})</source>
        <translation>%1（C++ 的花括号请写成 {{%2}}）</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 对比 %2：%3</translation>
    </message>
    <message>
        <source>%1 against %2: %3; geometric mean %4×</source>
        <translation>%1 对比 %2：%3；几何平均 %4×</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be placed without "work": {"flops": ..., "bytes": ...} in the spec</source>
        <translation>规格中没有 "work": {"flops": ..., "bytes": ...}，因此无法绘出 %1 和 %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 are not comparable, but were merged: %2 is %3 in one and %4 in the other</source>
        <translation>%1 不可比，但已被合并：%2 在一个中为 %3，在另一个中为 %4</translation>
    </message>
    <message>
        <source>%1 are not comparable, but were merged: their kernel sources differ</source>
        <translation>%1 不可比，但已被合并：它们的内核源代码不同</translation>
    </message>
    <message>
        <source>%1 argument</source>
        <translation>%1 个实参</translation>
    </message>
    <message>
        <source>%1 arguments</source>
        <translation>%1 个实参</translation>
    </message>
    <message>
        <source>%1 assembly</source>
        <translation>%1 汇编</translation>
    </message>
    <message>
        <source>%1 block</source>
        <translation>%1 个线程块</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 个线程块</translation>
    </message>
    <message>
        <source>%1 bytes of %2</source>
        <translation>%1 字节 %2</translation>
    </message>
    <message>
        <source>%1 bytes of shared memory are more than the device's limit of %2</source>
        <translation>%1 字节的共享内存超出了设备的上限 %2</translation>
    </message>
    <message>
        <source>%1 cannot be a name; use letters, digits and '_'</source>
        <translation>%1 不能用作名称；请使用字母、数字和 '_'</translation>
    </message>
    <message>
        <source>%1 cannot be a name; use letters, digits and '_', start with a letter, and avoid keywords</source>
        <translation>%1 不能用作名称；请使用字母、数字和 '_'，以字母开头，并避开关键字</translation>
    </message>
    <message>
        <source>%1 cannot be a variable's name; use letters, digits and '_'</source>
        <translation>%1 不能用作变量名；请使用字母、数字和 '_'</translation>
    </message>
    <message>
        <source>%1 cannot be loaded: %2</source>
        <translation>无法加载 %1：%2</translation>
    </message>
    <message>
        <source>%1 cannot be placed without "work": {"flops": ..., "bytes": ...} in the spec</source>
        <translation>规格中没有 "work": {"flops": ..., "bytes": ...}，因此无法绘出 %1</translation>
    </message>
    <message>
        <source>%1 case</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>%1 cell</source>
        <translation>%1 个单元格</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 个单元格</translation>
    </message>
    <message>
        <source>%1 column</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>%1 config</source>
        <translation>%1 个配置</translation>
    </message>
    <message>
        <source>%1 configs</source>
        <translation>%1 个配置</translation>
    </message>
    <message>
        <source>%1 could not be measured: %2</source>
        <translation>无法测量 %1：%2</translation>
    </message>
    <message>
        <source>%1 could not be read in full, the first on line %2</source>
        <translation>%1未能完整读取，第一处在第 %2 行</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 个设备</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 个设备</translation>
    </message>
    <message>
        <source>%1 did no floating-point work</source>
        <translation>%1 没有执行浮点运算</translation>
    </message>
    <message>
        <source>%1 did tensor work that was not counted</source>
        <translation>%1 执行了未被统计的张量运算</translation>
    </message>
    <message>
        <source>%1 disagrees with another file on which way '%2' is better</source>
        <translation>%1 与另一个文件对 '%2' 哪个方向更好不一致</translation>
    </message>
    <message>
        <source>%1 does not compile here:</source>
        <translation>%1 在此处无法编译：</translation>
    </message>
    <message>
        <source>%1 does not fit %2</source>
        <translation>%1 无法存入 %2</translation>
    </message>
    <message>
        <source>%1 does not run on that machine</source>
        <translation>%1 无法在那台机器上运行</translation>
    </message>
    <message>
        <source>%1 element</source>
        <translation>%1 个元素</translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation>%1 个元素</translation>
    </message>
    <message>
        <source>%1 ended with %2</source>
        <translation>%1 已结束：%2</translation>
    </message>
    <message>
        <source>%1 failed in some runs but not in others; the good runs count</source>
        <translation>%1在部分运行中失败，在其他运行中正常；以正常的运行为准</translation>
    </message>
    <message>
        <source>%1 failed on %2</source>
        <translation>%2 上有 %1失败</translation>
    </message>
    <message>
        <source>%1 failed%2 (%3), so the sweep stopped: nothing could be checked against it</source>
        <translation>%1%2失败（%3），因此扫描已停止：无法以它为依据进行检验</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1失败：%2</translation>
    </message>
    <message>
        <source>%1 field</source>
        <translation>%1 个字段</translation>
    </message>
    <message>
        <source>%1 fields</source>
        <translation>%1 个字段</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>%1 flagged as noisy: still ranked, but less certain than the rest</source>
        <translation>%1被标记为噪声大：仍参与排名，但不如其他测量可靠</translation>
    </message>
    <message>
        <source>%1 for %2, within %3% of each case's best (the fewest found); the loss is %4% at worst and %5% on average</source>
        <translation>%1用于 %2，与各用例最佳相差不超过 %3%（已找到的最少数量）；最大损失 %4%，平均损失 %5%</translation>
    </message>
    <message>
        <source>%1 for %2, within %3% of each case's best; the loss is %4% at worst and %5% on average</source>
        <translation>%1用于 %2，与各用例最佳相差不超过 %3%；最大损失 %4%，平均损失 %5%</translation>
    </message>
    <message>
        <source>%1 for '%2' is not that of an earlier file, which holds: %3</source>
        <translation>%1（'%2'）与先前的文件不同，以先前的为准：%3</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 来自%2</translation>
    </message>
    <message>
        <source>%1 gave a wrong result and cannot win in any case: %2</source>
        <translation>%1给出了错误结果，在任何用例中都不能胜出：%2</translation>
    </message>
    <message>
        <source>%1 has '%2'</source>
        <translation>%1 有 '%2'</translation>
    </message>
    <message>
        <source>%1 has changed since the chosen config was measured; sweep again</source>
        <translation>%1 在测量选出的配置之后已被更改；请重新扫描</translation>
    </message>
    <message>
        <source>%1 has no %2</source>
        <translation>%1 中没有 %2</translation>
    </message>
    <message>
        <source>%1 has no counters of floating-point operations, so flops are unknown</source>
        <translation>%1 没有浮点运算计数器，因此浮点运算数未知</translation>
    </message>
    <message>
        <source>%1 has no feature '%2'</source>
        <translation>%1 没有特性 '%2'</translation>
    </message>
    <message>
        <source>%1 has no free memory for a buffer of %2</source>
        <translation>%1 没有足够的空闲内存来分配 %2 的缓冲区</translation>
    </message>
    <message>
        <source>%1 has no power sensor that can be read, so energy cannot be metered</source>
        <translation>%1 没有可读取的功率传感器，因此无法计量能耗</translation>
    </message>
    <message>
        <source>%1 has no unit that gridtune knows, so it was not used</source>
        <translation>%1 没有 gridtune 已知的单位，因此未被使用</translation>
    </message>
    <message>
        <source>%1 has none</source>
        <translation>%1 没有任何行</translation>
    </message>
    <message>
        <source>%1 has one figure for all launches of a kernel, so each launch was given the mean</source>
        <translation>%1 对一个内核的所有启动只有一个数值，因此每次启动都取平均值</translation>
    </message>
    <message>
        <source>%1 have changed since the chosen config was measured; sweep again</source>
        <translation>%1 在测量选出的配置之后已被更改；请重新扫描</translation>
    </message>
    <message>
        <source>%1 heading</source>
        <translation>%1 个表头</translation>
    </message>
    <message>
        <source>%1 headings</source>
        <translation>%1 个表头</translation>
    </message>
    <message>
        <source>%1 holds no sweep of %2 on %3</source>
        <translation>%1 中没有 %2 在 %3 上的扫描</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>%1 is 2**63 or more, which only an argument's value may be</source>
        <translation>%1 不小于 2**63，只有实参的值才允许如此</translation>
    </message>
    <message>
        <source>%1 is a case field too; rename one of the two</source>
        <translation>%1 同时也是用例字段；请重命名其中一个</translation>
    </message>
    <message>
        <source>%1 is a parameter, a case field or the device's too; rename it</source>
        <translation>%1 同时也是参数、用例字段或设备属性；请重命名</translation>
    </message>
    <message>
        <source>%1 is a pointer; give the type of its elements, and a "count"</source>
        <translation>%1 是指针；请给出其元素类型和 "count"</translation>
    </message>
    <message>
        <source>%1 is a property of the device; choose another name</source>
        <translation>%1 是设备属性；请选择其他名称</translation>
    </message>
    <message>
        <source>%1 is another file there</source>
        <translation>那里的 %1 是另一个文件</translation>
    </message>
    <message>
        <source>%1 is gridtune %2 (protocol %3), and this is gridtune %4 (protocol %5)</source>
        <translation>%1 是 gridtune %2（协议 %3），而本程序是 gridtune %4（协议 %5）</translation>
    </message>
    <message>
        <source>%1 is gridtune of an unknown version (protocol %2), and this is gridtune %3 (protocol %4)</source>
        <translation>%1 是未知版本的 gridtune（协议 %2），而本程序是 gridtune %3（协议 %4）</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>略去了 %1：%2</translation>
    </message>
    <message>
        <source>%1 is left out: a header cannot tell it from '%2'</source>
        <translation>略去了 %1：头文件无法将它与 '%2' 区分开</translation>
    </message>
    <message>
        <source>%1 is missing there</source>
        <translation>那里缺少 %1</translation>
    </message>
    <message>
        <source>%1 is no name of letters, digits and '_', or is listed twice</source>
        <translation>%1 不是由字母、数字和 '_' 组成的名称，或出现了两次</translation>
    </message>
    <message>
        <source>%1 is not a macro's name; use letters, digits and '_'</source>
        <translation>%1 不是宏名；请使用字母、数字和 '_'</translation>
    </message>
    <message>
        <source>%1 is not a number that fits 64 bits; write it like 4096, 0x1000 or 1.5e3</source>
        <translation>%1 不是能用 64 位表示的数；请写成 4096、0x1000 或 1.5e3 的形式</translation>
    </message>
    <message>
        <source>%1 is not a whole number; round up with ceil_div(a, b), or down with a // b</source>
        <translation>%1 不是整数；请用 ceil_div(a, b) 向上取整，或用 a // b 向下取整</translation>
    </message>
    <message>
        <source>%1 is not a working C++ compiler</source>
        <translation>%1 不是可用的 C++ 编译器</translation>
    </message>
    <message>
        <source>%1 is not in target_arch in rocRAND's config_types.hpp; the headers compile only once it is</source>
        <translation>%1 不在 rocRAND 的 config_types.hpp 的 target_arch 中；加入之后头文件才能编译</translation>
    </message>
    <message>
        <source>%1 is not part of the spec that this study holds, so it cannot be compiled again</source>
        <translation>%1 不属于此研究所含的规格，因此无法重新编译</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2</source>
        <translation>%1 不可用：%2</translation>
    </message>
    <message>
        <source>%1 is zero, negative, missing or not a number in %2, counted as failed</source>
        <translation>%2中的 %1 为零、为负、缺失或不是数字，按失败计</translation>
    </message>
    <message>
        <source>%1 launches before the first %2 are in no event</source>
        <translation>第一个 %2 之前的 %1 次启动不属于任何事件</translation>
    </message>
    <message>
        <source>%1 left the sweep: %2</source>
        <translation>%1 退出了扫描：%2</translation>
    </message>
    <message>
        <source>%1 lie above the roof, at %2% of the %3 roof</source>
        <translation>%1 高于上限，达到 %3 上限的 %2%</translation>
    </message>
    <message>
        <source>%1 lie above the roof, at up to %2% of the %3 roof</source>
        <translation>%1 高于上限，最高达到 %3 上限的 %2%</translation>
    </message>
    <message>
        <source>%1 lies above the roof, at %2% of the %3 roof</source>
        <translation>%1 高于上限，达到 %3 上限的 %2%</translation>
    </message>
    <message>
        <source>%1 lies above the roof, at up to %2% of the %3 roof</source>
        <translation>%1 高于上限，最高达到 %3 上限的 %2%</translation>
    </message>
    <message>
        <source>%1 line</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 loses its configs by case; --per-case would renew them</source>
        <translation>%1 将失去按用例区分的配置；--per-case 可重新生成</translation>
    </message>
    <message>
        <source>%1 may not be in target_arch in rocRAND's config_types.hpp; the headers compile only once it is</source>
        <translation>%1 可能不在 rocRAND 的 config_types.hpp 的 target_arch 中；加入之后头文件才能编译</translation>
    </message>
    <message>
        <source>%1 measured in only some cases cannot win: %2</source>
        <translation>%1只在部分用例中测量过，不能胜出：%2</translation>
    </message>
    <message>
        <source>%1 measurement</source>
        <translation>%1 次测量</translation>
    </message>
    <message>
        <source>%1 measurements</source>
        <translation>%1 次测量</translation>
    </message>
    <message>
        <source>%1 name no target, and were merged as runs on one</source>
        <translation>%1 未指明目标，已作为同一目标上的多次运行合并</translation>
    </message>
    <message>
        <source>%1 needs a "count" (a buffer), a "value" (a scalar) or "fields" (a struct)</source>
        <translation>%1 需要 "count"（缓冲区）、"value"（标量）或 "fields"（结构体）</translation>
    </message>
    <message>
        <source>%1 number</source>
        <translation>%1 个数</translation>
    </message>
    <message>
        <source>%1 numbers</source>
        <translation>%1 个数</translation>
    </message>
    <message>
        <source>%1 of %2 cases: %3</source>
        <translation>%2 个用例中的 %1 个：%3</translation>
    </message>
    <message>
        <source>%1 of %2 configs disagree about the output, so trust no timing yet: those that agree may be wrong too</source>
        <translation>%2 个配置中有 %1 个的输出不一致，因此暂时不要采信任何计时：输出一致的配置也可能是错的</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ beyond rtol %3 and atol %4; element %5 is %6, and should be %7</source>
        <translation>%2 个元素中有 %1 个的偏差超出 rtol %3 和 atol %4；元素 %5 为 %6，应为 %7</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ; element %3 is %4, and should be %5</source>
        <translation>%2 个元素中有 %1 个不一致；元素 %3 为 %4，应为 %5</translation>
    </message>
    <message>
        <source>%1 of each case's best speed, worst case %2</source>
        <translation>速度为各用例最佳的 %1，最差用例 %2</translation>
    </message>
    <message>
        <source>%1 of the default's speed, worst case %2</source>
        <translation>速度为默认配置的 %1，最差用例 %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 on %2 (%3): %4 to measure, %5 to reuse</source>
        <translation>%1，%2（%3）：待测 %4，复用 %5</translation>
    </message>
    <message>
        <source>%1 on %2 (%3): searching with %4, %5 to reuse</source>
        <translation>%1，%2（%3）：用 %4 搜索，复用 %5</translation>
    </message>
    <message>
        <source>%1 on %2 (%3; CPU timings): %4 to measure, %5 to reuse</source>
        <translation>%1，%2（%3；CPU 计时）：待测 %4，复用 %5</translation>
    </message>
    <message>
        <source>%1 on %2 (%3; CPU timings): searching with %4, %5 to reuse</source>
        <translation>%1，%2（%3；CPU 计时）：用 %4 搜索，复用 %5</translation>
    </message>
    <message>
        <source>%1 on each %2: %3 of %4 warps</source>
        <translation>每个 %2 上 %1：%3 / %4 个线程束</translation>
    </message>
    <message>
        <source>%1 on each %2: %3 of %4 wavefronts</source>
        <translation>每个 %2 上 %1：%3 / %4 个 wavefront</translation>
    </message>
    <message>
        <source>%1 on that machine</source>
        <translation>那台机器上的 %1</translation>
    </message>
    <message>
        <source>%1 operations were counted in part, so launches that have any have unknown flops</source>
        <translation>%1 运算只统计了一部分，因此含有此类运算的启动，其浮点运算数未知</translation>
    </message>
    <message>
        <source>%1 operations were not counted, so the flops leave them out</source>
        <translation>%1 运算未被统计，因此浮点运算数不包括它们</translation>
    </message>
    <message>
        <source>%1 other config</source>
        <translation>另外 %1 个配置</translation>
    </message>
    <message>
        <source>%1 other configs</source>
        <translation>另外 %1 个配置</translation>
    </message>
    <message>
        <source>%1 other kernel</source>
        <translation>另外 %1 个内核</translation>
    </message>
    <message>
        <source>%1 other kernels</source>
        <translation>另外 %1 个内核</translation>
    </message>
    <message>
        <source>%1 other sweep</source>
        <translation>另外 %1 次扫描</translation>
    </message>
    <message>
        <source>%1 other sweeps</source>
        <translation>另外 %1 次扫描</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 个点</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个点</translation>
    </message>
    <message>
        <source>%1 reads '%2', which is no number</source>
        <translation>%1 的内容是 '%2'，不是数字</translation>
    </message>
    <message>
        <source>%1 regresses: %2 of the default in %3</source>
        <translation>%1 有退步：在 %3 中只有默认配置的 %2</translation>
    </message>
    <message>
        <source>%1 repeats figures of %2, which were counted once</source>
        <translation>%1 重复了 %2 的数据，这些数据只计一次</translation>
    </message>
    <message>
        <source>%1 result</source>
        <translation>%1 项结果</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 项结果</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 run</source>
        <translation>%1 次运行</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 次运行</translation>
    </message>
    <message>
        <source>%1 static and %2 dynamic bytes of shared memory are more than the device's limit of %3</source>
        <translation>%1 字节静态和 %2 字节动态共享内存超出了设备的上限 %3</translation>
    </message>
    <message>
        <source>%1 taken while the device was throttled: still ranked, but at a lower clock</source>
        <translation>%1是在设备降频时进行的：仍参与排名，但频率较低</translation>
    </message>
    <message>
        <source>%1 takes %2 argument(s), not %3</source>
        <translation>%1 需要 %2 个实参，而不是 %3 个</translation>
    </message>
    <message>
        <source>%1 takes %2 arguments, but was given %3</source>
        <translation>%1 需要 %2 个实参，但给出了 %3 个</translation>
    </message>
    <message>
        <source>%1 takes %2 or more argument(s), not %3</source>
        <translation>%1 需要 %2 个或更多实参，而不是 %3 个</translation>
    </message>
    <message>
        <source>%1 threads of %2 registers each do not fit one %3; a block of that size allows %4</source>
        <translation>%1 个线程、每个 %2 个寄存器，一个 %3 容纳不下；这种大小的线程块只允许 %4 个</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>%1 was not measured</source>
        <translation>%1未测量</translation>
    </message>
    <message>
        <source>%1 was tuned on '%2' before; that config is replaced</source>
        <translation>%1 之前是在 '%2' 上调优的；该配置将被替换</translation>
    </message>
    <message>
        <source>%1 wave</source>
        <translation>%1 个波次</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 个波次</translation>
    </message>
    <message>
        <source>%1 with a missing, zero or negative figure: counted as runtime_failed</source>
        <translation>%1的数据缺失、为零或为负：按 runtime_failed 计</translation>
    </message>
    <message>
        <source>%1 → %2 instructions</source>
        <translation>%1 → %2 条指令</translation>
    </message>
    <message>
        <source>%1, and holds no launches</source>
        <translation>%1，不含启动</translation>
    </message>
    <message>
        <source>%1, and no other row can be read</source>
        <translation>%1，其他各行也都无法读取</translation>
    </message>
    <message>
        <source>%1, not kernel launches</source>
        <translation>%1，而不是内核启动</translation>
    </message>
    <message>
        <source>%1, or check the arguments' order</source>
        <translation>%1，或检查实参的顺序</translation>
    </message>
    <message>
        <source>%1, which holds numbers up to %2</source>
        <translation>%1（最大可表示 %2）</translation>
    </message>
    <message>
        <source>%1, which holds the integers from %2 to %3</source>
        <translation>%1（可表示 %2 至 %3 的整数）</translation>
    </message>
    <message>
        <source>%1=%2 is the highest tried</source>
        <translation>%1=%2 是尝试过的最大值</translation>
    </message>
    <message>
        <source>%1=%2 is the lowest tried</source>
        <translation>%1=%2 是尝试过的最小值</translation>
    </message>
    <message>
        <source>%1× %2 by mean speedup</source>
        <translation>按平均加速比，%2 %1×</translation>
    </message>
    <message>
        <source>%1× %2 by mean speedup, which is within noise</source>
        <translation>按平均加速比，%2 %1×，在噪声范围之内</translation>
    </message>
    <message>
        <source>%1× %2, which is within noise</source>
        <translation>%2 %1×，在噪声范围之内</translation>
    </message>
    <message>
        <source>'%1' could be %2 or %3</source>
        <translation>'%1' 可能是 %2，也可能是 %3</translation>
    </message>
    <message>
        <source>'%1' has %2 on %3, but %4 on another side</source>
        <translation>'%1' 在 %3 上为 %2，在另一方却为 %4</translation>
    </message>
    <message>
        <source>'%1' has a decimal comma, but '%2' in the same column has a decimal point</source>
        <translation>'%1' 以逗号作小数点，而同一列的 '%2' 以句点作小数点</translation>
    </message>
    <message>
        <source>'%1' has no unit, so no time is shown</source>
        <translation>'%1' 没有单位，因此不显示时间</translation>
    </message>
    <message>
        <source>'%1' has too many values</source>
        <translation>'%1' 的取值太多</translation>
    </message>
    <message>
        <source>'%1' has two values in one config</source>
        <translation>'%1' 在同一个配置中有两个值</translation>
    </message>
    <message>
        <source>'%1' holds text, so it cannot be a metric</source>
        <translation>'%1' 含有文本，因此不能作为指标</translation>
    </message>
    <message>
        <source>'%1' in the column '%2' %3</source>
        <translation>列 '%2' 中的 '%1' %3</translation>
    </message>
    <message>
        <source>'%1' in the column '%2' is not a number</source>
        <translation>列 '%2' 中的 '%1' 不是数字</translation>
    </message>
    <message>
        <source>'%1' is a pointer to pointers, which a spec cannot fill; tune a kernel that takes the buffers themselves</source>
        <translation>'%1' 是指向指针的指针，规格无法填充它；请调优直接接受缓冲区的内核</translation>
    </message>
    <message>
        <source>'%1' is left out: it cannot be a rocRAND target_arch, such as gfx90a</source>
        <translation>略去了 '%1'：它不可能是 rocRAND 的 target_arch（如 gfx90a）</translation>
    </message>
    <message>
        <source>'%1' is no architecture that gridtune knows</source>
        <translation>'%1' 不是 gridtune 已知的架构</translation>
    </message>
    <message>
        <source>'%1' is no config</source>
        <translation>'%1' 不是配置</translation>
    </message>
    <message>
        <source>'%1' is no field here</source>
        <translation>'%1' 不是这里的字段</translation>
    </message>
    <message>
        <source>'%1' is no metric</source>
        <translation>'%1' 不是指标</translation>
    </message>
    <message>
        <source>'%1' is no unit of time</source>
        <translation>'%1' 不是时间单位</translation>
    </message>
    <message>
        <source>'%1' is not a group's default config</source>
        <translation>'%1' 不是某个组的默认配置</translation>
    </message>
    <message>
        <source>'%1' is not a parameter's value</source>
        <translation>'%1' 不是参数的取值</translation>
    </message>
    <message>
        <source>'%1' is not an architecture; they look like gfx90a, gfx942:xnack- and sm_90</source>
        <translation>'%1' 不是架构名；架构名形如 gfx90a、gfx942:xnack- 和 sm_90</translation>
    </message>
    <message>
        <source>'%1' under %2</source>
        <translation>%2 列中的 '%1'</translation>
    </message>
    <message>
        <source>',' or '%1'</source>
        <translation> ',' 或 '%1'</translation>
    </message>
    <message>
        <source>':' after the key</source>
        <translation>键之后的 ':'</translation>
    </message>
    <message>
        <source>'gridtune devices' lists the devices</source>
        <translation>'gridtune devices' 可列出设备</translation>
    </message>
    <message>
        <source>'gridtune info' lists each file's</source>
        <translation>'gridtune info' 可列出各文件的指标</translation>
    </message>
    <message>
        <source>'gridtune info' lists them; a study's roles are fixed</source>
        <translation>'gridtune info' 可列出各列；研究中的角色是固定的</translation>
    </message>
    <message>
        <source>'gridtune profile' reads it</source>
        <translation>'gridtune profile' 可读取它</translation>
    </message>
    <message>
        <source>'gridtune sweep' takes them</source>
        <translation>'gridtune sweep' 可进行测量</translation>
    </message>
    <message>
        <source>'in' needs a list on its right, such as [1, 2], but found %1</source>
        <translation>'in' 的右侧需要列表，例如 [1, 2]，但实际是 %1</translation>
    </message>
    <message>
        <source>(%1), then (%2)</source>
        <translation>先（%1），后（%2）</translation>
    </message>
    <message>
        <source>(CPU timings)</source>
        <translation>（CPU 计时）</translation>
    </message>
    <message>
        <source>(Estimated local speedup, of this part of the GPU alone: %1%.)</source>
        <translation>（估计的局部加速，仅指 GPU 的这一部分：%1%。）</translation>
    </message>
    <message>
        <source>(in no range)</source>
        <translation>（不在任何区间内）</translation>
    </message>
    <message>
        <source>--by splits studies and benchmark results, not profiles</source>
        <translation>--by 用于拆分研究和基准测试结果，不适用于剖析数据</translation>
    </message>
    <message>
        <source>--dry-run without them shows what there is</source>
        <translation>不带筛选条件运行 --dry-run 可查看全部内容</translation>
    </message>
    <message>
        <source>--fresh measures all on one machine</source>
        <translation>--fresh 会在同一台机器上测量全部配置</translation>
    </message>
    <message>
        <source>--fresh measures all together</source>
        <translation>--fresh 可一并重新测量</translation>
    </message>
    <message>
        <source>--match best compares each side's best config in each case, and --role COLUMN=ignore leaves out a column</source>
        <translation>--match best 比较各方在每个用例中的最佳配置，--role COLUMN=ignore 可忽略某一列</translation>
    </message>
    <message>
        <source>--objective COLUMN settles that</source>
        <translation>可用 --objective COLUMN 指定</translation>
    </message>
    <message>
        <source>--role COLUMN=ROLE settles a guess</source>
        <translation>可用 --role COLUMN=ROLE 明确指定</translation>
    </message>
    <message>
        <source>1 launch before the first %1 is in no event</source>
        <translation>第一个 %1 之前的 1 次启动不属于任何事件</translation>
    </message>
    <message>
        <source>1 to 3 dimensions</source>
        <translation> 1 至 3 个维度</translation>
    </message>
    <message>
        <source>8-bit floating point</source>
        <translation>8 位浮点数</translation>
    </message>
    <message>
        <source>A file's own interval covers the noise within one measurement, not that from run to run</source>
        <translation>文件自带的区间涵盖一次测量内部的噪声，不包括各次运行之间的噪声</translation>
    </message>
    <message>
        <source>A five-point 2-D stencil: the block's shape and the rows that a thread walks</source>
        <translation>五点 2 维模板计算：线程块形状与每个线程处理的行数</translation>
    </message>
    <message>
        <source>A histogram of bytes with atomics, for evenly spread values and for crowded ones</source>
        <translation>使用原子操作的字节直方图，涵盖均匀分布和集中分布的取值</translation>
    </message>
    <message>
        <source>A kernel's label is given by --label</source>
        <translation>内核的标签由 --label 指定</translation>
    </message>
    <message>
        <source>A kernel's launches cover the noise within one profiled run, not that from run to run</source>
        <translation>内核的各次启动涵盖一次剖析运行内部的噪声，不包括各次运行之间的噪声</translation>
    </message>
    <message>
        <source>A profile can be compared only with another profile</source>
        <translation>剖析数据只能与另一份剖析数据比较</translation>
    </message>
    <message>
        <source>A profile made with --set roofline holds its own roofs</source>
        <translation>用 --set roofline 采集的剖析数据自带上限</translation>
    </message>
    <message>
        <source>A reference kernel ("verify") is given each config's own arguments</source>
        <translation>参考内核（"verify"）会使用各配置自己的实参</translation>
    </message>
    <message>
        <source>A sweep whose spec states its "work" gets a point on any device</source>
        <translation>规格中写明了 "work" 的扫描在任何设备上都能得到一个点</translation>
    </message>
    <message>
        <source>A tiled matrix product: tiles and work per thread, up to the occupancy cliffs</source>
        <translation>分块矩阵乘法：分块大小与每线程工作量，直至占用率骤降</translation>
    </message>
    <message>
        <source>A tiled matrix transpose: tile size, rows per block, and padding against bank conflicts</source>
        <translation>分块矩阵转置：分块大小、每线程块行数，以及避免存储体冲突的填充</translation>
    </message>
    <message>
        <source>AMD counts hits in the Infinity Cache as DRAM traffic</source>
        <translation>AMD 把 Infinity Cache 的命中计为 DRAM 流量</translation>
    </message>
    <message>
        <source>AMD counts idle lanes as working, and packed instructions can beat a roof</source>
        <translation>AMD 把空闲通道也计为在工作，而且打包指令可以超过上限</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>API 调用</translation>
    </message>
    <message>
        <source>API calls on the CPU</source>
        <translation>CPU 上的 API 调用</translation>
    </message>
    <message>
        <source>Add "%1" to "work" in its spec, and run it again</source>
        <translation>请在其规格的 "work" 中添加 "%1"，然后再次运行</translation>
    </message>
    <message>
        <source>Add "parameters" to its spec, and sweep again</source>
        <translation>请在其规格中添加 "parameters"，然后重新扫描</translation>
    </message>
    <message>
        <source>Add --csv to ncu's command, --format csv to nsys stats, or --csv --print-gpu-trace to nvprof</source>
        <translation>请为 ncu 加上 --csv，为 nsys stats 加上 --format csv，或为 nvprof 加上 --csv --print-gpu-trace</translation>
    </message>
    <message>
        <source>Add --section SpeedOfLight_HierarchicalTensorRooflineChart to ncu</source>
        <translation>请为 ncu 加上 --section SpeedOfLight_HierarchicalTensorRooflineChart</translation>
    </message>
    <message>
        <source>Add a pass: rocprofv3 --pmc %1 -- PROGRAM</source>
        <translation>请增加一轮采集：rocprofv3 --pmc %1 -- PROGRAM</translation>
    </message>
    <message>
        <source>Add a pass: rocprofv3 --pmc FETCH_SIZE -- PROGRAM</source>
        <translation>请增加一轮采集：rocprofv3 --pmc FETCH_SIZE -- PROGRAM</translation>
    </message>
    <message>
        <source>Add a pass: rocprofv3 --pmc GL2C_EA_RDREQ_32B_sum GL2C_EA_RDREQ_64B_sum GL2C_EA_RDREQ_128B_sum GL2C_EA_RDREQ_256B_sum -- PROGRAM</source>
        <translation>请增加一轮采集：rocprofv3 --pmc GL2C_EA_RDREQ_32B_sum GL2C_EA_RDREQ_64B_sum GL2C_EA_RDREQ_128B_sum GL2C_EA_RDREQ_256B_sum -- PROGRAM</translation>
    </message>
    <message>
        <source>Add a pass: rocprofv3 --pmc TCC_EA0_RDREQ_32B_sum TCC_EA0_RDREQ_64B_sum TCC_EA0_RDREQ_128B_sum -- PROGRAM</source>
        <translation>请增加一轮采集：rocprofv3 --pmc TCC_EA0_RDREQ_32B_sum TCC_EA0_RDREQ_64B_sum TCC_EA0_RDREQ_128B_sum -- PROGRAM</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>请补上</translation>
    </message>
    <message>
        <source>Add it to ncu's --metrics</source>
        <translation>请将其加入 ncu 的 --metrics</translation>
    </message>
    <message>
        <source>Add that value to "parameters", or loosen the constraints</source>
        <translation>请将该值加入 "parameters"，或放宽约束</translation>
    </message>
    <message>
        <source>Add yours to %1, or give its peaks</source>
        <translation>请将您的设备添加到 %1，或给出它的峰值</translation>
    </message>
    <message>
        <source>All %1 intervals hold together with 95% confidence</source>
        <translation>全部 %1 个区间同时成立的置信度为 95%</translation>
    </message>
    <message>
        <source>Allocating device memory</source>
        <translation>分配设备内存</translation>
    </message>
    <message>
        <source>Allocating pinned memory</source>
        <translation>分配锁页内存</translation>
    </message>
    <message>
        <source>Also, the device has %1 compute units where the %2 has %3, so the compute roofs are scaled</source>
        <translation>此外，此设备有 %1 个计算单元，而 %2 有 %3 个，因此算力上限已按比例缩放</translation>
    </message>
    <message>
        <source>Argument %1 of %2 has %3 bytes, but was given %4</source>
        <translation>%2 的第 %1 个实参应为 %3 字节，但给出了 %4 字节</translation>
    </message>
    <message>
        <source>Asking for HIP's version</source>
        <translation>查询 HIP 版本</translation>
    </message>
    <message>
        <source>Asking for a kernel's limits</source>
        <translation>查询内核的限制</translation>
    </message>
    <message>
        <source>Asking for device attribute %1</source>
        <translation>查询设备属性 %1</translation>
    </message>
    <message>
        <source>Asking for the device's memory</source>
        <translation>查询设备内存</translation>
    </message>
    <message>
        <source>Asking for the device's name</source>
        <translation>查询设备名称</translation>
    </message>
    <message>
        <source>Asking for the device's properties</source>
        <translation>查询设备属性</translation>
    </message>
    <message>
        <source>At most %1 would give %2</source>
        <translation>不超过 %1 即可达到 %2</translation>
    </message>
    <message>
        <source>Both cells are the same config</source>
        <translation>两个单元格是同一个配置</translation>
    </message>
    <message>
        <source>Both have the same %1 instructions</source>
        <translation>两者的 %1 条指令相同</translation>
    </message>
    <message>
        <source>Both have the same %1 instructions, in another order or with other operands</source>
        <translation>两者的 %1 条指令相同，但顺序或操作数不同</translation>
    </message>
    <message>
        <source>CPU figures from probe kernels, %1</source>
        <translation>探测内核测得的 CPU 数据，%1</translation>
    </message>
    <message>
        <source>CPU timings of the host are compared with another device's</source>
        <translation>正在将主机的 CPU 计时与另一设备的计时比较</translation>
    </message>
    <message>
        <source>CUDA error %1</source>
        <translation>CUDA 错误 %1</translation>
    </message>
    <message>
        <source>CUDA finds no NVIDIA GPU: check nvidia-smi and CUDA_VISIBLE_DEVICES</source>
        <translation>CUDA 未找到 NVIDIA GPU：请检查 nvidia-smi 和 CUDA_VISIBLE_DEVICES</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>无法分配内存</translation>
    </message>
    <message>
        <source>Check its name, its port and the network</source>
        <translation>请检查其名称、端口和网络</translation>
    </message>
    <message>
        <source>Check that it is a gridtune program</source>
        <translation>请确认它是 gridtune 程序</translation>
    </message>
    <message>
        <source>Check that it was not cut short</source>
        <translation>请确认文件没有被截断</translation>
    </message>
    <message>
        <source>Check that nvidia-smi shows its power, or sweep without energy</source>
        <translation>请确认 nvidia-smi 能显示其功率，或在扫描时不计量能耗</translation>
    </message>
    <message>
        <source>Check that sysfs has its hwmon folder, or sweep without energy</source>
        <translation>请确认 sysfs 中有它的 hwmon 文件夹，或在扫描时不计量能耗</translation>
    </message>
    <message>
        <source>Check that the file and its folder can be written</source>
        <translation>请确认该文件及其所在文件夹可写</translation>
    </message>
    <message>
        <source>Check that the launcher works in a terminal without asking anything</source>
        <translation>请确认启动器在终端中无需任何交互即可运行</translation>
    </message>
    <message>
        <source>Check that the launcher works in a terminal, and that %1 is gridtune</source>
        <translation>请确认启动器在终端中可用，且 %1 是 gridtune</translation>
    </message>
    <message>
        <source>Check that the program ran a kernel and ended normally, and that the profiler's filters let it through</source>
        <translation>请确认程序运行了内核并正常结束，且剖析器的筛选条件没有将其排除</translation>
    </message>
    <message>
        <source>Check that the program ran a kernel, and that the profiler's filters let it through</source>
        <translation>请确认程序运行了内核，且剖析器的筛选条件没有将其排除</translation>
    </message>
    <message>
        <source>Check that the spec's grid covers all the work, and the sizes of its buffers</source>
        <translation>请检查规格中的网格是否覆盖了全部工作，以及各缓冲区的大小</translation>
    </message>
    <message>
        <source>Check that they do the same work</source>
        <translation>请确认它们做的是相同的工作</translation>
    </message>
    <message>
        <source>Check the arguments' roles, fills and sizes</source>
        <translation>请检查实参的角色、填充方式和大小</translation>
    </message>
    <message>
        <source>Check the launcher's options</source>
        <translation>请检查启动器的选项</translation>
    </message>
    <message>
        <source>Choose a GPU with --device, or sweep without energy</source>
        <translation>请用 --device 选择 GPU，或在扫描时不计量能耗</translation>
    </message>
    <message>
        <source>Choose a device from the table, give its peaks, or measure them on it:</source>
        <translation>请从设备表中选择设备、给出它的峰值，或在该设备上测量：</translation>
    </message>
    <message>
        <source>Choose another folder, or replace it with --force</source>
        <translation>请选择其他文件夹，或用 --force 替换它</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>请选择其他名称</translation>
    </message>
    <message>
        <source>Choose from %1</source>
        <translation>可选 %1</translation>
    </message>
    <message>
        <source>Choose with a pick, --label or --device, or serve both with --policy portable</source>
        <translation>请通过手动采用、--label 或 --device 来选择，或用 --policy portable 兼顾两者</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>请将其闭合</translation>
    </message>
    <message>
        <source>Close it, or remove it</source>
        <translation>请将其闭合或删除</translation>
    </message>
    <message>
        <source>Collect them with: ncu --csv --section LaunchStats --section Occupancy --metrics gpu__time_duration.sum APP</source>
        <translation>采集命令：ncu --csv --section LaunchStats --section Occupancy --metrics gpu__time_duration.sum APP</translation>
    </message>
    <message>
        <source>Collect those with: nvprof --print-gpu-trace --csv --log-file trace.csv APP</source>
        <translation>采集内核的命令：nvprof --print-gpu-trace --csv --log-file trace.csv APP</translation>
    </message>
    <message>
        <source>Collect with: rocprofv3 --pmc FETCH_SIZE -- PROGRAM</source>
        <translation>采集命令：rocprofv3 --pmc FETCH_SIZE -- PROGRAM</translation>
    </message>
    <message>
        <source>Confirmed configs were timed side by side; others may be off by that much</source>
        <translation>已确认的配置是交替计时的；其他配置可能有同等程度的偏差</translation>
    </message>
    <message>
        <source>Copy it again from where it was made</source>
        <translation>请从生成它的位置重新复制</translation>
    </message>
    <message>
        <source>Copy it again once the profiler has ended, or export it with: rocpd convert -i FILE --output-format csv</source>
        <translation>请在剖析器结束后重新复制，或用以下命令导出：rocpd convert -i FILE --output-format csv</translation>
    </message>
    <message>
        <source>Copy the portable build there, and name it with --worker-path</source>
        <translation>请将便携版复制过去，并用 --worker-path 指定</translation>
    </message>
    <message>
        <source>Copying from the device</source>
        <translation>从设备复制</translation>
    </message>
    <message>
        <source>Copying on the device</source>
        <translation>在设备上复制</translation>
    </message>
    <message>
        <source>Copying to the device</source>
        <translation>复制到设备</translation>
    </message>
    <message>
        <source>Correct "cwd"</source>
        <translation>请更正 "cwd"</translation>
    </message>
    <message>
        <source>Correct it, or "verify" in the spec</source>
        <translation>请更正它，或更正规格中的 "verify"</translation>
    </message>
    <message>
        <source>Correct its "type"</source>
        <translation>请更正它的 "type"</translation>
    </message>
    <message>
        <source>Correct its "type" or "count"</source>
        <translation>请更正它的 "type" 或 "count"</translation>
    </message>
    <message>
        <source>Correct the kernel or the spec, or make "default" a config that works</source>
        <translation>请更正内核或规格，或将 "default" 设为可用的配置</translation>
    </message>
    <message>
        <source>Creating a stream</source>
        <translation>创建流</translation>
    </message>
    <message>
        <source>Creating an event</source>
        <translation>创建事件</translation>
    </message>
    <message>
        <source>DRAM bytes</source>
        <translation>DRAM 字节数</translation>
    </message>
    <message>
        <source>DRAM reads are unknown: on gfx950 only the counters by size tell their bytes</source>
        <translation>DRAM 读取量未知：在 gfx950 上，只有按大小区分的计数器才能给出字节数</translation>
    </message>
    <message>
        <source>DRAM reads are unknown: requests were counted, but not all their sizes</source>
        <translation>DRAM 读取量未知：统计了请求数，但未统计全部请求大小</translation>
    </message>
    <message>
        <source>DRAM reads come from FETCH_SIZE, which many ROCm releases halve on this GPU: the bytes may be too few, and the intensity too high</source>
        <translation>DRAM 读取量来自 FETCH_SIZE，而许多 ROCm 版本在此 GPU 上会将其减半：字节数可能偏少，计算强度可能偏高</translation>
    </message>
    <message>
        <source>DRAM, L2 and L1</source>
        <translation>DRAM、L2 和 L1</translation>
    </message>
    <message>
        <source>Did you mean "%1"?</source>
        <translation>是不是 "%1"？</translation>
    </message>
    <message>
        <source>Did you mean '%1'?</source>
        <translation>是不是 '%1'？</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>超出磁盘配额</translation>
    </message>
    <message>
        <source>Each side needs a default config; --defaults names one</source>
        <translation>每一方都需要默认配置；可用 --defaults 指定</translation>
    </message>
    <message>
        <source>Every thread that goes on must reach the same __syncthreads()</source>
        <translation>每个继续执行的线程都必须到达同一个 __syncthreads()</translation>
    </message>
    <message>
        <source>Export it with: nsys stats --report cuda_gpu_trace --format csv --output . REPORT, or nvprof --import-profile REPORT --print-gpu-trace --csv --log-file trace.csv</source>
        <translation>导出命令：nsys stats --report cuda_gpu_trace --format csv --output . REPORT，或 nvprof --import-profile REPORT --print-gpu-trace --csv --log-file trace.csv</translation>
    </message>
    <message>
        <source>Export the report again, and keep its units</source>
        <translation>请重新导出报告，并保留其单位</translation>
    </message>
    <message>
        <source>Export the report with: ncu --import REPORT --csv --page raw --print-units base</source>
        <translation>导出报告的命令：ncu --import REPORT --csv --page raw --print-units base</translation>
    </message>
    <message>
        <source>Export the trace, or ncu's page without --print-summary</source>
        <translation>请导出跟踪，或不带 --print-summary 导出 ncu 的页面</translation>
    </message>
    <message>
        <source>Export those with: nsys stats --report cuda_gpu_trace --format csv --output . REPORT</source>
        <translation>导出内核的命令：nsys stats --report cuda_gpu_trace --format csv --output . REPORT</translation>
    </message>
    <message>
        <source>Export with --page raw</source>
        <translation>请用 --page raw 导出</translation>
    </message>
    <message>
        <source>Export with --print-summary per-kernel for true totals</source>
        <translation>要得到真实的总数，请用 --print-summary per-kernel 导出</translation>
    </message>
    <message>
        <source>Export without --print-summary for exact ones</source>
        <translation>要得到精确值，请不带 --print-summary 导出</translation>
    </message>
    <message>
        <source>FETCH_SIZE is 0 throughout, a known fault on gfx12, so DRAM reads are unknown</source>
        <translation>FETCH_SIZE 始终为 0，这是 gfx12 上的已知缺陷，因此 DRAM 读取量未知</translation>
    </message>
    <message>
        <source>FP32 and FP64</source>
        <translation>FP32 和 FP64</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名过长</translation>
    </message>
    <message>
        <source>Finding the device</source>
        <translation>查找设备</translation>
    </message>
    <message>
        <source>Finding the kernel %1</source>
        <translation>查找内核 %1</translation>
    </message>
    <message>
        <source>Finding the symbol %1</source>
        <translation>查找符号 %1</translation>
    </message>
    <message>
        <source>Flushing the cache</source>
        <translation>清空缓存</translation>
    </message>
    <message>
        <source>Free some disk space, and run the same command again</source>
        <translation>请释放一些磁盘空间，然后再次执行同一命令</translation>
    </message>
    <message>
        <source>GPU %1, stream</source>
        <translation>GPU %1，流</translation>
    </message>
    <message>
        <source>Give --decimal point for the first, or --decimal comma for the second</source>
        <translation>前者请指定 --decimal point，后者请指定 --decimal comma</translation>
    </message>
    <message>
        <source>Give a second file</source>
        <translation>请再提供一个文件</translation>
    </message>
    <message>
        <source>Give a second file, or take the sides --by one of: %1</source>
        <translation>请再提供一个文件，或用 --by 按以下之一划分各方：%1</translation>
    </message>
    <message>
        <source>Give an export of ncu, nsys, nvprof, rocprof or the PyTorch profiler</source>
        <translation>请提供 ncu、nsys、nvprof、rocprof 或 PyTorch 剖析器导出的文件</translation>
    </message>
    <message>
        <source>Give each config by itself</source>
        <translation>请分别给出每个配置</translation>
    </message>
    <message>
        <source>Give each kind its own column</source>
        <translation>请为每一类使用单独的列</translation>
    </message>
    <message>
        <source>Give each kind of row its own file</source>
        <translation>请将每种行分别存为单独的文件</translation>
    </message>
    <message>
        <source>Give it (--sms)</source>
        <translation>请提供（--sms）</translation>
    </message>
    <message>
        <source>Give it a "count" in place of a "value"</source>
        <translation>请用 "count" 代替 "value"</translation>
    </message>
    <message>
        <source>Give it a "type" and a "value" alone</source>
        <translation>请只给出 "type" 和 "value"</translation>
    </message>
    <message>
        <source>Give it a file of its own</source>
        <translation>请将其单独存为一个文件</translation>
    </message>
    <message>
        <source>Give it one, as in --unit '%1=ms'</source>
        <translation>请指定单位，例如 --unit '%1=ms'</translation>
    </message>
    <message>
        <source>Give the file as the profiler wrote it</source>
        <translation>请提供剖析器写出的原始文件</translation>
    </message>
    <message>
        <source>Give the study a file name, such as results.gridtune</source>
        <translation>请为研究指定文件名，例如 results.gridtune</translation>
    </message>
    <message>
        <source>Give the unit with --unit, or choose another --metric</source>
        <translation>请用 --unit 指定单位，或用 --metric 选择其他指标</translation>
    </message>
    <message>
        <source>Give them (--threads-per-sm)</source>
        <translation>请提供（--threads-per-sm）</translation>
    </message>
    <message>
        <source>HIP finds no AMD GPU: %1</source>
        <translation>HIP 未找到 AMD GPU：%1</translation>
    </message>
    <message>
        <source>Holding the stream</source>
        <translation>暂停流</translation>
    </message>
    <message>
        <source>If a column names single runs, leave it out with --role 'COLUMN=ignore'</source>
        <translation>如果某一列标识的是单次运行，请用 --role 'COLUMN=ignore' 忽略它</translation>
    </message>
    <message>
        <source>If it is another run, give it a file of its own</source>
        <translation>如果它是另一次运行，请单独存为一个文件</translation>
    </message>
    <message>
        <source>If it is meant to, make its "role" "out" or "inout"</source>
        <translation>如果这是有意的，请将其 "role" 设为 "out" 或 "inout"</translation>
    </message>
    <message>
        <source>If it was copied, copy it again when no sweep is writing it</source>
        <translation>如果它是复制来的，请在没有扫描写入时重新复制</translation>
    </message>
    <message>
        <source>If rocprofv2 wrote it, run that without --plugin-version</source>
        <translation>如果它由 rocprofv2 写出，请不带 --plugin-version 重新运行</translation>
    </message>
    <message>
        <source>If that file is missing or empty, the profiler did not finish</source>
        <translation>如果该文件缺失或为空，说明剖析器没有运行完</translation>
    </message>
    <message>
        <source>If that is right, gunzip it first</source>
        <translation>如果确实如此，请先用 gunzip 解压</translation>
    </message>
    <message>
        <source>If the comma is a decimal mark or groups digits, set LC_ALL to C in "env"; if it ends the number, put it in the pattern</source>
        <translation>如果逗号是小数点或千位分隔符，请在 "env" 中将 LC_ALL 设为 C；如果它位于数字末尾，请将其写入模式</translation>
    </message>
    <message>
        <source>If they are of different GPUs, put the architecture in each file's name, as in results_gfx90a.csv</source>
        <translation>如果它们来自不同的 GPU，请在各文件名中写上架构，例如 results_gfx90a.csv</translation>
    </message>
    <message>
        <source>In each case, the objective was scaled to one of them, and no other measured figure</source>
        <translation>在每个用例中，目标指标已按其中一台设备缩放，其他测量值未缩放</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>Inspect the spec for a GPU's architecture to see its assembly</source>
        <translation>请针对某个 GPU 架构检查该规格，以查看其汇编代码</translation>
    </message>
    <message>
        <source>Install Nsight Compute, or export the report where it is installed: ncu --import REPORT --csv --page raw --print-units base &gt; profile.csv</source>
        <translation>请安装 Nsight Compute，或在装有它的机器上导出报告：ncu --import REPORT --csv --page raw --print-units base &gt; profile.csv</translation>
    </message>
    <message>
        <source>Install g++ (apt install g++)</source>
        <translation>请安装 g++（apt install g++）</translation>
    </message>
    <message>
        <source>Install g++ (apt install g++), or name one in $CXX</source>
        <translation>请安装 g++（apt install g++），或在 $CXX 中指定编译器</translation>
    </message>
    <message>
        <source>Install nvdisasm to see the SASS</source>
        <translation>安装 nvdisasm 即可查看 SASS</translation>
    </message>
    <message>
        <source>Integer work is not counted, so the saving there holds only if memory is the limit</source>
        <translation>整数运算不计入，因此只有在受限于带宽时，其可节省时间才成立</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>是一个目录</translation>
    </message>
    <message>
        <source>Is a quote or a bracket left open?</source>
        <translation>是否有引号或括号未闭合？</translation>
    </message>
    <message>
        <source>Is the file a table?</source>
        <translation>该文件是表格吗？</translation>
    </message>
    <message>
        <source>It has %1</source>
        <translation>现有 %1</translation>
    </message>
    <message>
        <source>It has none</source>
        <translation>它没有任何特性</translation>
    </message>
    <message>
        <source>It is relative to the working folder</source>
        <translation>该路径相对于工作目录</translation>
    </message>
    <message>
        <source>It joins the sweep when it starts</source>
        <translation>它启动后会加入扫描</translation>
    </message>
    <message>
        <source>It knows %1</source>
        <translation>它支持 %1</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>它的输出：%1</translation>
    </message>
    <message>
        <source>Its work goes to another worker</source>
        <translation>它的工作将交给另一个工作进程</translation>
    </message>
    <message>
        <source>JSON allows no comma before '%1'; remove it</source>
        <translation>JSON 不允许在 '%1' 之前有逗号；请删除</translation>
    </message>
    <message>
        <source>Larger blocks would give more</source>
        <translation>更大的线程块可以提高占用率</translation>
    </message>
    <message>
        <source>List one for each parameter, in order</source>
        <translation>请按顺序为每个形参列出一个</translation>
    </message>
    <message>
        <source>List the struct's members, in order, under "fields"</source>
        <translation>请在 "fields" 下按顺序列出结构体的成员</translation>
    </message>
    <message>
        <source>Loading the compiled kernel into %1 (is the compiler newer than that?)</source>
        <translation>将编译好的内核载入 %1（编译器是否比它更新？）</translation>
    </message>
    <message>
        <source>Log in once in a terminal to check it</source>
        <translation>请在终端中登录一次以核对</translation>
    </message>
    <message>
        <source>Look for a race, or widen "rtol" and "atol" in "verify"</source>
        <translation>请排查数据竞争，或放宽 "verify" 中的 "rtol" 和 "atol"</translation>
    </message>
    <message>
        <source>Lower their "count"</source>
        <translation>请减小它们的 "count"</translation>
    </message>
    <message>
        <source>MI250X (one GCD)</source>
        <translation>MI250X（单个 GCD）</translation>
    </message>
    <message>
        <source>Machines that share a sweep need the same programs in the same places</source>
        <translation>分担同一次扫描的机器需要在相同位置有相同的程序</translation>
    </message>
    <message>
        <source>Mapping pinned memory</source>
        <translation>映射锁页内存</translation>
    </message>
    <message>
        <source>Means are over the other %1; to win, a config still needs a result in all</source>
        <translation>平均值基于其余 %1；要胜出，配置仍须在所有用例中都有结果</translation>
    </message>
    <message>
        <source>Measure again while the device is idle</source>
        <translation>请在设备空闲时再次测量</translation>
    </message>
    <message>
        <source>Measure the missing points, or let each case have its own config with 'export --per-case'</source>
        <translation>请测量缺少的点，或用 'export --per-case' 让每个用例使用各自的配置</translation>
    </message>
    <message>
        <source>Measured on %1, and multiplied by %2 to match %3</source>
        <translation>在 %1 上测量，并乘以 %2 以与 %3 一致</translation>
    </message>
    <message>
        <source>Measured on %1, and multiplied by %2 to match the earlier results</source>
        <translation>在 %1 上测量，并乘以 %2 以与先前的结果一致</translation>
    </message>
    <message>
        <source>Memory bandwidth of a = b + scale * c, over block and grid size</source>
        <translation>a = b + scale * c 的内存带宽，随线程块和网格大小的变化</translation>
    </message>
    <message>
        <source>NVRTC (%1) does not know %2; check the name, or set CUDA_PATH to a toolkit that does</source>
        <translation>NVRTC（%1）不支持 %2；请核对名称，或将 CUDA_PATH 指向支持它的工具包</translation>
    </message>
    <message>
        <source>NVRTC (libnvrtc) was not found; install the CUDA toolkit or set CUDA_PATH</source>
        <translation>未找到 NVRTC（libnvrtc）；请安装 CUDA 工具包或设置 CUDA_PATH</translation>
    </message>
    <message>
        <source>NVTX ranges</source>
        <translation>NVTX 区间</translation>
    </message>
    <message>
        <source>Name a "default" that works</source>
        <translation>请指定一个可用的 "default"</translation>
    </message>
    <message>
        <source>Name a file</source>
        <translation>请指定一个文件</translation>
    </message>
    <message>
        <source>Name it with --set-arch</source>
        <translation>请用 --set-arch 指定</translation>
    </message>
    <message>
        <source>Name one, as in --role 'COLUMN=lower' or '=higher'</source>
        <translation>请指定一个，例如 --role 'COLUMN=lower' 或 '=higher'</translation>
    </message>
    <message>
        <source>Name the folder with the results</source>
        <translation>请指定存放结果的文件夹</translation>
    </message>
    <message>
        <source>No %1 roof is known for %2</source>
        <translation>%2 的 %1 上限未知</translation>
    </message>
    <message>
        <source>No config beats the default in every case</source>
        <translation>没有配置在所有用例中都优于默认配置</translation>
    </message>
    <message>
        <source>No default is known, so a config of %1 stands in</source>
        <translation>默认配置未知，因此以 %1 的一个配置代替</translation>
    </message>
    <message>
        <source>No device is left</source>
        <translation>已没有可用的设备</translation>
    </message>
    <message>
        <source>No roof is known for %1</source>
        <translation>%1 的上限未知</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有空间</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有那个文件或目录</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>不是目录</translation>
    </message>
    <message>
        <source>Nothing shows that the chosen config works there</source>
        <translation>无法证明选出的配置在这些用例中可用</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>未写入任何内容</translation>
    </message>
    <message>
        <source>Occupancy %1</source>
        <translation>占用率 %1</translation>
    </message>
    <message>
        <source>Occupancy %1, capped by %2</source>
        <translation>占用率 %1，受限于 %2</translation>
    </message>
    <message>
        <source>On later GPUs they are up to twice as large</source>
        <translation>在更新的 GPU 上，实际值最多可达两倍</translation>
    </message>
    <message>
        <source>Open config_defaults.json with them, or give --defaults rocrand</source>
        <translation>请同时打开 config_defaults.json，或指定 --defaults rocrand</translation>
    </message>
    <message>
        <source>Open each run's files alone</source>
        <translation>请分别打开每次运行的文件</translation>
    </message>
    <message>
        <source>Open the CSV file of the same name beside it</source>
        <translation>请打开同一目录下的同名 CSV 文件</translation>
    </message>
    <message>
        <source>Open the file that the profiler wrote</source>
        <translation>请打开剖析器写出的原始文件</translation>
    </message>
    <message>
        <source>Open the folder in which it lies beside pmc_perf.csv</source>
        <translation>请打开它与 pmc_perf.csv 所在的文件夹</translation>
    </message>
    <message>
        <source>Open the folder with pmc_perf.csv</source>
        <translation>请打开含有 pmc_perf.csv 的文件夹</translation>
    </message>
    <message>
        <source>Open the run's database, or the kernels_summary.csv of: rocpd summary --format csv --input RESULTS.db</source>
        <translation>请打开该次运行的数据库，或以下命令生成的 kernels_summary.csv：rocpd summary --format csv --input RESULTS.db</translation>
    </message>
    <message>
        <source>Open the run's folder, or collect launches with: rocprofv3 --kernel-trace --output-format csv -- PROGRAM</source>
        <translation>请打开该次运行的文件夹，或用以下命令采集启动：rocprofv3 --kernel-trace --output-format csv -- PROGRAM</translation>
    </message>
    <message>
        <source>Open the run's kernel_stats.csv or results.stats.csv, or run: rocprofv3 --kernel-trace --stats --output-format csv -- PROGRAM</source>
        <translation>请打开该次运行的 kernel_stats.csv 或 results.stats.csv，或运行：rocprofv3 --kernel-trace --stats --output-format csv -- PROGRAM</translation>
    </message>
    <message>
        <source>Opening the device</source>
        <translation>打开设备</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许的操作</translation>
    </message>
    <message>
        <source>Otherwise the roof or the times are wrong</source>
        <translation>否则就是上限或时间有误</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不够</translation>
    </message>
    <message>
        <source>Profile with: rocprofv3 --kernel-trace -- PROGRAM</source>
        <translation>剖析命令：rocprofv3 --kernel-trace -- PROGRAM</translation>
    </message>
    <message>
        <source>Profiles are matched by kernel name</source>
        <translation>剖析数据按内核名称匹配</translation>
    </message>
    <message>
        <source>Put \ before a bracket or a * that is part of the kernel's name</source>
        <translation>属于内核名称的括号或 * 之前请加上 \</translation>
    </message>
    <message>
        <source>Put quotes around a cell that holds the separator</source>
        <translation>含有分隔符的单元格请加上引号</translation>
    </message>
    <message>
        <source>Put quotes around a cell that holds the separator, such as a decimal comma</source>
        <translation>含有分隔符（例如作小数点的逗号）的单元格请加上引号</translation>
    </message>
    <message>
        <source>ROCTx ranges</source>
        <translation>ROCTx 区间</translation>
    </message>
    <message>
        <source>Raise "timeout_s" if it needs longer</source>
        <translation>如果需要更长时间，请增大 "timeout_s"</translation>
    </message>
    <message>
        <source>Raise launch.shared_bytes</source>
        <translation>请增大 launch.shared_bytes</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>只读文件系统</translation>
    </message>
    <message>
        <source>Reading the timer</source>
        <translation>读取计时器</translation>
    </message>
    <message>
        <source>Record a trace with: rocprofv3 --kernel-trace -- PROGRAM</source>
        <translation>记录跟踪的命令：rocprofv3 --kernel-trace -- PROGRAM</translation>
    </message>
    <message>
        <source>Record one with torch.profiler.profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA])</source>
        <translation>请用 torch.profiler.profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA]) 记录</translation>
    </message>
    <message>
        <source>Recording an event</source>
        <translation>记录事件</translation>
    </message>
    <message>
        <source>Rename that</source>
        <translation>请将其重命名</translation>
    </message>
    <message>
        <source>Repeated runs cover the variation between those runs</source>
        <translation>重复运行涵盖了这些运行之间的波动</translation>
    </message>
    <message>
        <source>Rows without repeats have no interval and no verdict</source>
        <translation>没有重复测量的行没有区间，也没有结论</translation>
    </message>
    <message>
        <source>Run Afresh, or --fresh, measures all together</source>
        <translation>“全部重新运行”或 --fresh 会一起测量全部配置</translation>
    </message>
    <message>
        <source>Run `%1` for those that there are</source>
        <translation>运行 `%1` 可查看现有设备</translation>
    </message>
    <message>
        <source>Run it with --output-format csv or --output-format rocpd</source>
        <translation>请带 --output-format csv 或 --output-format rocpd 运行</translation>
    </message>
    <message>
        <source>Samples taken back to back cover the noise within one measurement only: measuring again may differ by more</source>
        <translation>连续采集的样本只涵盖一次测量内部的噪声：再次测量时差异可能更大</translation>
    </message>
    <message>
        <source>Save each in its own file</source>
        <translation>请将每个表格单独存为一个文件</translation>
    </message>
    <message>
        <source>Save it to a file first</source>
        <translation>请先保存为文件</translation>
    </message>
    <message>
        <source>Save its results with: --benchmark_out=results.json --benchmark_out_format=json</source>
        <translation>请这样保存其结果：--benchmark_out=results.json --benchmark_out_format=json</translation>
    </message>
    <message>
        <source>Save the file as UTF-8</source>
        <translation>请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>Save the sheet as CSV, or unpack the archive</source>
        <translation>请将工作表保存为 CSV，或解开压缩包</translation>
    </message>
    <message>
        <source>Say which, as in --role '%1=higher'</source>
        <translation>请指明，例如 --role '%1=higher'</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder with free space</source>
        <translation>请将 TMPDIR 设为有空闲空间的文件夹</translation>
    </message>
    <message>
        <source>Sides can be taken from: %1</source>
        <translation>可用于划分比较方的有：%1</translation>
    </message>
    <message>
        <source>Sides can be taken from: nothing in this file</source>
        <translation>此文件中没有可用于划分比较方的字段</translation>
    </message>
    <message>
        <source>Speedups are over each case's best instead, so at most 1</source>
        <translation>加速比改为相对各用例的最佳配置，因此最大为 1</translation>
    </message>
    <message>
        <source>Speedups of configs that were not measured again are off by that much</source>
        <translation>未复测的配置，其加速比也有同样大小的偏差</translation>
    </message>
    <message>
        <source>Split the table</source>
        <translation>请拆分表格</translation>
    </message>
    <message>
        <source>Starting CUDA</source>
        <translation>启动 CUDA</translation>
    </message>
    <message>
        <source>Starting HIP</source>
        <translation>启动 HIP</translation>
    </message>
    <message>
        <source>Sweep it apart, with a --label of its own</source>
        <translation>请为它指定单独的 --label 另行扫描</translation>
    </message>
    <message>
        <source>Sweep on a GPU, and export again</source>
        <translation>请在 GPU 上扫描后再次导出</translation>
    </message>
    <message>
        <source>Sweep the same configs on all, or use another policy</source>
        <translation>请在所有目标上扫描相同的配置，或改用其他策略</translation>
    </message>
    <message>
        <source>The Philox4x32-10 random generator: one launch for several distributions and types</source>
        <translation>Philox4x32-10 随机数生成器：一种启动配置适用于多种分布和类型</translation>
    </message>
    <message>
        <source>The block has %1 threads in %2; the device takes 1 to %3</source>
        <translation>线程块在 %2 方向有 %1 个线程；设备允许 1 至 %3</translation>
    </message>
    <message>
        <source>The block has %1 threads; the launch bounds and registers of %2 allow %3</source>
        <translation>线程块有 %1 个线程；%2 的启动边界和寄存器用量只允许 %3 个</translation>
    </message>
    <message>
        <source>The block needs %1 static and %2 dynamic bytes of shared memory; the device has %3 for both</source>
        <translation>线程块需要 %1 字节静态和 %2 字节动态共享内存；设备总共只有 %3 字节</translation>
    </message>
    <message>
        <source>The code object has no kernel %1</source>
        <translation>代码对象中没有内核 %1</translation>
    </message>
    <message>
        <source>The code object has no metadata; gridtune needs code object version 3 or later</source>
        <translation>代码对象没有元数据；gridtune 需要第 3 版或更高版本的代码对象</translation>
    </message>
    <message>
        <source>The code object lays out the arguments of %1 differently from its declaration, as it may for an empty struct</source>
        <translation>代码对象中 %1 的实参布局与其声明不同，空结构体可能导致这种情况</translation>
    </message>
    <message>
        <source>The code object's metadata cannot be read: %1</source>
        <translation>无法读取代码对象的元数据：%1</translation>
    </message>
    <message>
        <source>The code shown for %1 is not the code in the study: the compiler here gives it other registers or memory</source>
        <translation>为 %1 显示的代码与研究中的不同：此处的编译器为它分配的寄存器或内存不一样</translation>
    </message>
    <message>
        <source>The compiler's output cannot be read: %1</source>
        <translation>无法读取编译器的输出：%1</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>The device refused the launch: %1</source>
        <translation>设备拒绝了此次启动：%1</translation>
    </message>
    <message>
        <source>The examples are %1</source>
        <translation>现有示例：%1</translation>
    </message>
    <message>
        <source>The file does not name its device, so no roof is known</source>
        <translation>文件未指明设备，因此上限未知</translation>
    </message>
    <message>
        <source>The grid has %1 blocks in %2; the device takes 1 to %3</source>
        <translation>网格在 %2 方向有 %1 个线程块；设备允许 1 至 %3</translation>
    </message>
    <message>
        <source>The grid is %1 waves of %2 blocks; the last is %3 idle</source>
        <translation>网格有 %1 个波次，每个 %2 个线程块；末尾波次 %3 空闲</translation>
    </message>
    <message>
        <source>The grid is one wave, %1 idle: %2 of %3 blocks</source>
        <translation>网格只有一个波次，%1 空闲：%2 / %3 个线程块</translation>
    </message>
    <message>
        <source>The interval has 95% confidence</source>
        <translation>该区间的置信度为 95%</translation>
    </message>
    <message>
        <source>The kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>The kernel's code and variables do not fit in the device's free memory</source>
        <translation>设备的空闲内存容纳不下内核的代码和变量</translation>
    </message>
    <message>
        <source>The kernels are: %1</source>
        <translation>现有内核：%1</translation>
    </message>
    <message>
        <source>The known ones are %1</source>
        <translation>已知的有 %1</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>The launch has %1 threads in %2; HIP takes fewer than 2^32</source>
        <translation>此次启动在 %2 方向有 %1 个线程；HIP 要求少于 2^32</translation>
    </message>
    <message>
        <source>The log of each scaled result says by how much</source>
        <translation>每个缩放结果的日志都注明了缩放系数</translation>
    </message>
    <message>
        <source>The mean is %1 of the best, against %2 with one config</source>
        <translation>平均为最佳配置的 %1，而只用一个配置时为 %2</translation>
    </message>
    <message>
        <source>The mean is %1 of the default, against %2 with one config</source>
        <translation>平均为默认配置的 %1，而只用一个配置时为 %2</translation>
    </message>
    <message>
        <source>The memory roof is the whole card's</source>
        <translation>带宽上限是整张卡的</translation>
    </message>
    <message>
        <source>The metrics are: %1</source>
        <translation>现有指标：%1</translation>
    </message>
    <message>
        <source>The offline compiler was tried next:</source>
        <translation>随后尝试了离线编译器：</translation>
    </message>
    <message>
        <source>The profile lacks %1</source>
        <translation>剖析数据缺少 %1</translation>
    </message>
    <message>
        <source>The profile lacks %1 and %2</source>
        <translation>剖析数据缺少 %1 和 %2</translation>
    </message>
    <message>
        <source>The profiler said: %1</source>
        <translation>剖析器的输出：%1</translation>
    </message>
    <message>
        <source>The roof is too low for this device and clock, or the times or counts are wrong</source>
        <translation>对于此设备和频率，该上限偏低，或者时间或计数有误</translation>
    </message>
    <message>
        <source>The run-time compiler failed: %1</source>
        <translation>运行时编译器失败：%1</translation>
    </message>
    <message>
        <source>The safe alternative is %1 (%2)</source>
        <translation>稳妥方案是 %1（%2）</translation>
    </message>
    <message>
        <source>The spec's work may be too high, the data may have stayed in a cache, or the roof is too low</source>
        <translation>可能是规格中的工作量偏高、数据留在了缓存中，或上限偏低</translation>
    </message>
    <message>
        <source>The sum of an array, finished with warp shuffles or with a tree in shared memory</source>
        <translation>数组求和，最后一步使用线程束洗牌或共享内存中的树形归约</translation>
    </message>
    <message>
        <source>The sweep states no %1</source>
        <translation>此扫描未写明 %1</translation>
    </message>
    <message>
        <source>The true point lies higher and further right, so the share of the roof and the saving are unknown</source>
        <translation>真实的点位置更高、更靠右，因此占上限的比例和可节省的时间未知</translation>
    </message>
    <message>
        <source>There is no compiler for %1</source>
        <translation>没有适用于 %1 的编译器</translation>
    </message>
    <message>
        <source>These are CPU timings</source>
        <translation>这些是 CPU 计时</translation>
    </message>
    <message>
        <source>They share: %1</source>
        <translation>共有的指标：%1</translation>
    </message>
    <message>
        <source>They share: none</source>
        <translation>共有的指标：无</translation>
    </message>
    <message>
        <source>This data holds no kernel source, so there is nothing to disassemble</source>
        <translation>这些数据不含内核源代码，因此没有可反汇编的内容</translation>
    </message>
    <message>
        <source>This is PTX, before registers are allocated</source>
        <translation>这是分配寄存器之前的 PTX</translation>
    </message>
    <message>
        <source>This is the one with the best worst case, %1</source>
        <translation>这是最差用例表现最好的配置，为 %1</translation>
    </message>
    <message>
        <source>Those of the longest pass are shown, and some of them lack counters</source>
        <translation>显示的是最长一轮的启动，其中一些缺少计数器</translation>
    </message>
    <message>
        <source>To collect them, run:</source>
        <translation>采集命令：</translation>
    </message>
    <message>
        <source>To compare the runs, or to join passes, give each a file of its own</source>
        <translation>若要比较各次运行或合并多遍采集，请将它们分别存为单独的文件</translation>
    </message>
    <message>
        <source>To keep those, export into library/src/rng/config of a rocRAND checkout</source>
        <translation>若要保留它们，请导出到 rocRAND 源码树的 library/src/rng/config</translation>
    </message>
    <message>
        <source>To rank by it, add --role '%1=lower' or '=higher'</source>
        <translation>要按它排名，请加上 --role '%1=lower' 或 '=higher'</translation>
    </message>
    <message>
        <source>Tune this kernel on a GPU, or keep that code behind #ifndef __GRIDTUNE_HOST__</source>
        <translation>请在 GPU 上调优此内核，或将该代码放在 #ifndef __GRIDTUNE_HOST__ 之内</translation>
    </message>
    <message>
        <source>Two runs of it disagree</source>
        <translation>它的两次运行结果不一致</translation>
    </message>
    <message>
        <source>Unless a trace gives their times, they count from DispatchNs: durations are then upper bounds, and rates lower bounds</source>
        <translation>除非跟踪给出了它们的时间，否则从 DispatchNs 起算：此时耗时是上界，速率是下界</translation>
    </message>
    <message>
        <source>Unset it, or install g++ (apt install g++)</source>
        <translation>请取消该变量，或安装 g++（apt install g++）</translation>
    </message>
    <message>
        <source>Update gridtune to open it</source>
        <translation>请更新 gridtune 后再打开</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>请使用 %1</translation>
    </message>
    <message>
        <source>Use one unit, or rename a column</source>
        <translation>请统一单位，或重命名其中一列</translation>
    </message>
    <message>
        <source>Use one version for both: copy this one there, and name it with --worker-path</source>
        <translation>两边请使用同一版本：将本程序复制过去，并用 --worker-path 指定</translation>
    </message>
    <message>
        <source>Use the cpp or the json style</source>
        <translation>请使用 cpp 或 json 样式</translation>
    </message>
    <message>
        <source>Use the cpp style</source>
        <translation>请使用 cpp 样式</translation>
    </message>
    <message>
        <source>Use the file as nvprof wrote it</source>
        <translation>请使用 nvprof 写出的原始文件</translation>
    </message>
    <message>
        <source>Wait for it, or choose another name</source>
        <translation>请等待其结束，或选择其他名称</translation>
    </message>
    <message>
        <source>Wait for it, or use another study or --label</source>
        <translation>请等待其结束，或使用其他研究或 --label</translation>
    </message>
    <message>
        <source>What was measured is kept, and the same command goes on from there</source>
        <translation>已测得的结果会保留，再次执行同一命令即可继续</translation>
    </message>
    <message>
        <source>What was stored before is safe</source>
        <translation>之前保存的内容是安全的</translation>
    </message>
    <message>
        <source>Where a table or a benchmark's results are read, --role can make a column one</source>
        <translation>读取表格或基准测试结果时，可用 --role 将某一列设为参数</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>改为 %1：%2</translation>
    </message>
    <message>
        <source>With %1: there is nothing to compare</source>
        <translation>改为 %1：没有可比较的内容</translation>
    </message>
    <message>
        <source>Write it as {"GROUP": {"block_size": 256, "grid_size": 512}}</source>
        <translation>请写成 {"GROUP": {"block_size": 256, "grid_size": 512}}</translation>
    </message>
    <message>
        <source>Write it like block_size=256,unroll=2</source>
        <translation>请写成 block_size=256,unroll=2 的形式</translation>
    </message>
    <message>
        <source>Write one on each line, like block_size=256,unroll=2</source>
        <translation>请每行写一个，形如 block_size=256,unroll=2</translation>
    </message>
    <message>
        <source>Write them alike</source>
        <translation>请统一写法</translation>
    </message>
    <message>
        <source>__builtin_amdgcn_* functions</source>
        <translation>__builtin_amdgcn_* 函数</translation>
    </message>
    <message>
        <source>__launch_bounds__ makes the compiler keep to that</source>
        <translation>__launch_bounds__ 可让编译器遵守该限制</translation>
    </message>
    <message>
        <source>a "value" is passed as it is; for a buffer, give "count" and "fill" and no "value"</source>
        <translation>"value" 会按原样传递；缓冲区请给出 "count" 和 "fill"，不要给出 "value"</translation>
    </message>
    <message>
        <source>a JSON pointer, such as "/results/0/gflops"</source>
        <translation> JSON 指针，例如 "/results/0/gflops"</translation>
    </message>
    <message>
        <source>a T1 file can have at most 1,000 parameters, with 500,000 values in all</source>
        <translation>T1 文件最多可有 1,000 个参数，总共 500,000 个值</translation>
    </message>
    <message>
        <source>a block of %1 threads is more than the %2 that %3 was compiled for (its launch bounds)</source>
        <translation>%1 个线程的线程块超出了 %3 编译时设定的 %2 个（其启动边界）</translation>
    </message>
    <message>
        <source>a block of %1 threads is more than the device's limit of %2</source>
        <translation>%1 个线程的线程块超出了设备的上限 %2</translation>
    </message>
    <message>
        <source>a block's bytes of shared memory may be at most</source>
        <translation>线程块的共享内存字节数最多为</translation>
    </message>
    <message>
        <source>a block's side must be 1 to</source>
        <translation>线程块的边长必须是 1 至</translation>
    </message>
    <message>
        <source>a block's threads may be at most</source>
        <translation>线程块的线程数最多为</translation>
    </message>
    <message>
        <source>a buffer of %1 %2</source>
        <translation>含 %1 个 %2 的缓冲区</translation>
    </message>
    <message>
        <source>a case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>a case can use the device, its plain fields and its earlier expressions, but not %1</source>
        <translation>用例可以使用设备属性、自身的普通字段和前面的表达式，但不能使用 %1</translation>
    </message>
    <message>
        <source>a case, such as {"n": 1024}</source>
        <translation>用例，例如 {"n": 1024}</translation>
    </message>
    <message>
        <source>a comparison takes a baseline and at least one other side</source>
        <translation>比较需要一个基准和至少一个其他比较方</translation>
    </message>
    <message>
        <source>a compiler option in quotes</source>
        <translation>带引号的编译选项</translation>
    </message>
    <message>
        <source>a config or case has an unknown value</source>
        <translation>某个配置或用例含有未知的值</translation>
    </message>
    <message>
        <source>a config or case stands twice</source>
        <translation>某个配置或用例出现了两次</translation>
    </message>
    <message>
        <source>a config, such as {"block_size": 256}</source>
        <translation>配置，例如 {"block_size": 256}</translation>
    </message>
    <message>
        <source>a device table is written {"devices": [...]}</source>
        <translation>设备表应写成 {"devices": [...]}</translation>
    </message>
    <message>
        <source>a duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>a file's path</source>
        <translation>文件路径</translation>
    </message>
    <message>
        <source>a float of %1 bytes</source>
        <translation>%1 字节的浮点数</translation>
    </message>
    <message>
        <source>a folder's path</source>
        <translation>文件夹路径</translation>
    </message>
    <message>
        <source>a fraction stands where a whole number belongs</source>
        <translation>应为整数的位置出现了小数</translation>
    </message>
    <message>
        <source>a grid's side must be 1 to</source>
        <translation>网格的边长必须是 1 至</translation>
    </message>
    <message>
        <source>a grid-wide sync()</source>
        <translation>网格范围的 sync()</translation>
    </message>
    <message>
        <source>a kernel's name</source>
        <translation>内核名称</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>用双引号括起的键</translation>
    </message>
    <message>
        <source>a label needs a name</source>
        <translation>标签需要名称</translation>
    </message>
    <message>
        <source>a launch from inside a kernel</source>
        <translation>内核内部发起的启动</translation>
    </message>
    <message>
        <source>a list in Python, such as "[16, 32]"</source>
        <translation> Python 列表，例如 "[16, 32]"</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>含 %1的列表</translation>
    </message>
    <message>
        <source>a list of arguments</source>
        <translation>实参的列表</translation>
    </message>
    <message>
        <source>a list of cases, such as [{"n": 1024}]</source>
        <translation>用例列表，例如 [{"n": 1024}]</translation>
    </message>
    <message>
        <source>a list of compiler options</source>
        <translation>编译选项的列表</translation>
    </message>
    <message>
        <source>a list of compiler options, such as ["-O3"]</source>
        <translation>编译选项列表，例如 ["-O3"]</translation>
    </message>
    <message>
        <source>a list of expressions, such as ["x * y &lt;= 1024"]</source>
        <translation>表达式列表，例如 ["x * y &lt;= 1024"]</translation>
    </message>
    <message>
        <source>a list of files, such as ["{build}/libfoo.so"]</source>
        <translation>文件列表，例如 ["{build}/libfoo.so"]</translation>
    </message>
    <message>
        <source>a list of folders, such as ["include"]</source>
        <translation>文件夹列表，例如 ["include"]</translation>
    </message>
    <message>
        <source>a list of numbers is cut short</source>
        <translation>某个数字列表被截断</translation>
    </message>
    <message>
        <source>a list of sensor samples is cut short</source>
        <translation>某个传感器样本列表被截断</translation>
    </message>
    <message>
        <source>a list of values, such as [64, 128], or a range, such as {"from": 1, "to": 8}</source>
        <translation>取值列表（例如 [64, 128]）或范围（例如 {"from": 1, "to": 8}）</translation>
    </message>
    <message>
        <source>a list with one word in each item, since no shell splits it</source>
        <translation>每项一个词的列表，因为不会有 shell 来拆分</translation>
    </message>
    <message>
        <source>a list, such as ["block_size_x"]</source>
        <translation>列表，例如 ["block_size_x"]</translation>
    </message>
    <message>
        <source>a list, such as [{"Name": "x", "Type": "int", "Values": "[1, 2]"}]</source>
        <translation>列表，例如 [{"Name": "x", "Type": "int", "Values": "[1, 2]"}]</translation>
    </message>
    <message>
        <source>a list, such as [{"name": "x", "type": "float", "count": 1024}]</source>
        <translation>列表，例如 [{"name": "x", "type": "float", "count": 1024}]</translation>
    </message>
    <message>
        <source>a measurement (%1)</source>
        <translation>实测（%1）</translation>
    </message>
    <message>
        <source>a measurement belongs to no config</source>
        <translation>某次测量不属于任何配置</translation>
    </message>
    <message>
        <source>a measurement has an unknown status</source>
        <translation>某次测量的状态未知</translation>
    </message>
    <message>
        <source>a message between gridtune and its worker is malformed: %1</source>
        <translation>gridtune 与其工作进程之间的某条消息格式有误：%1</translation>
    </message>
    <message>
        <source>a metric needs just one of "regex", "json" and "column"</source>
        <translation>指标必须且只能有 "regex"、"json" 和 "column" 中的一个</translation>
    </message>
    <message>
        <source>a name lies outside its table</source>
        <translation>某个名称位于其表之外</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大于 0 的数</translation>
    </message>
    <message>
        <source>a number or text</source>
        <translation>数字或文本</translation>
    </message>
    <message>
        <source>a number that fits 64 bits</source>
        <translation>能用 64 位表示的数</translation>
    </message>
    <message>
        <source>a number, 0 or more</source>
        <translation>不小于 0 的数</translation>
    </message>
    <message>
        <source>a number, or an expression in quotes</source>
        <translation>数字或带引号的表达式</translation>
    </message>
    <message>
        <source>a number, true, false, text or {"expr": "..."}</source>
        <translation>数字、true、false、文本或 {"expr": "..."}</translation>
    </message>
    <message>
        <source>a parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>a parameter can have at most %1 values</source>
        <translation>一个参数最多只能有 %1 个取值</translation>
    </message>
    <message>
        <source>a parameter's values can depend on the device only, not on %1; list them all, and add a constraint</source>
        <translation>参数的取值只能依赖于设备，不能依赖于 %1；请列出全部取值，再添加约束</translation>
    </message>
    <message>
        <source>a permutation of %1 does not fit %2; use a wider type</source>
        <translation>%1的排列无法存入 %2；请使用更宽的类型</translation>
    </message>
    <message>
        <source>a pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>a pointer to %1</source>
        <translation>指向 %1 的指针</translation>
    </message>
    <message>
        <source>a program cannot be given text with a zero byte in it</source>
        <translation>不能向程序传递含有零字节的文本</translation>
    </message>
    <message>
        <source>a program's runs are malformed</source>
        <translation>某个程序的运行记录格式有误</translation>
    </message>
    <message>
        <source>a program, and then its arguments</source>
        <translation>程序及其参数</translation>
    </message>
    <message>
        <source>a quote in this row is never closed</source>
        <translation>此行有一个引号未闭合</translation>
    </message>
    <message>
        <source>a quote is left open in: %1</source>
        <translation>以下内容中有引号未闭合：%1</translation>
    </message>
    <message>
        <source>a range has "step" or "times", not both; remove one of the two</source>
        <translation>范围只能有 "step" 或 "times" 之一；请删除其中一个</translation>
    </message>
    <message>
        <source>a range with "times" must start above 0</source>
        <translation>带 "times" 的范围必须从大于 0 的值开始</translation>
    </message>
    <message>
        <source>a scalar %1</source>
        <translation>%1 标量</translation>
    </message>
    <message>
        <source>a second table with other columns starts here</source>
        <translation>从这里开始是列不相同的第二个表格</translation>
    </message>
    <message>
        <source>a section is missing</source>
        <translation>缺少某个节</translation>
    </message>
    <message>
        <source>a sensor sample is malformed</source>
        <translation>某个传感器样本格式有误</translation>
    </message>
    <message>
        <source>a shift count is negative</source>
        <translation>移位位数为负</translation>
    </message>
    <message>
        <source>a spec can have at most %1 parameters and case fields</source>
        <translation>一个规格最多只能有 %1 个参数和用例字段</translation>
    </message>
    <message>
        <source>a spec has a "kernel" or a "command", not both; remove one of the two</source>
        <translation>规格只能有 "kernel" 或 "command" 之一；请删除其中一个</translation>
    </message>
    <message>
        <source>a spec: an object that starts {"version": 1, ...</source>
        <translation>规格，即以 {"version": 1, ... 开头的对象</translation>
    </message>
    <message>
        <source>a struct of %1 bytes</source>
        <translation>%1 字节的结构体</translation>
    </message>
    <message>
        <source>a sweep is writing this study</source>
        <translation>有扫描正在写入此研究</translation>
    </message>
    <message>
        <source>a table of configs or cases has the wrong size</source>
        <translation>某个配置表或用例表的大小有误</translation>
    </message>
    <message>
        <source>a table with other columns starts here</source>
        <translation>从这里开始是列不相同的另一个表格</translation>
    </message>
    <message>
        <source>a type, such as "float" or "{type}"</source>
        <translation>类型，例如 "float" 或 "{type}"</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>a value (text and expressions need double quotes)</source>
        <translation>一个值（文本和表达式需要双引号）</translation>
    </message>
    <message>
        <source>a value of %1 bytes</source>
        <translation>%1 字节的值</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation> 1 至 %1 的整数</translation>
    </message>
    <message>
        <source>a worker gave the wrong kind of answer</source>
        <translation>某个工作进程给出了错误类型的响应</translation>
    </message>
    <message>
        <source>a worker was lost, so some cases were measured partly on one device and partly on another</source>
        <translation>失去了一个工作进程，因此部分用例是分别在两个设备上测量的</translation>
    </message>
    <message>
        <source>above the device's peak: from a cache, on other units, or with the work miscounted</source>
        <translation>高于设备峰值：可能来自缓存、使用了其他运算单元，或工作量统计有误</translation>
    </message>
    <message>
        <source>all kernels</source>
        <translation>所有内核</translation>
    </message>
    <message>
        <source>all measurements are outdated; run the sweep again</source>
        <translation>所有测量都已过时；请重新运行扫描</translation>
    </message>
    <message>
        <source>amdgpu of the Linux kernel</source>
        <translation>Linux 内核自带的 amdgpu</translation>
    </message>
    <message>
        <source>an entry is empty</source>
        <translation>有一项为空</translation>
    </message>
    <message>
        <source>an expression in quotes</source>
        <translation>带引号的表达式</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>an object with keys from: %1</source>
        <translation>对象，其键取自：%1</translation>
    </message>
    <message>
        <source>an object, such as {"OMP_NUM_THREADS": "1"}</source>
        <translation>对象，例如 {"OMP_NUM_THREADS": "1"}</translation>
    </message>
    <message>
        <source>an object, such as {"UNROLL": "{unroll}"}</source>
        <translation>对象，例如 {"UNROLL": "{unroll}"}</translation>
    </message>
    <message>
        <source>an object, such as {"block_size": [64, 128]}</source>
        <translation>对象，例如 {"block_size": [64, 128]}</translation>
    </message>
    <message>
        <source>an object, such as {"build": "../main"}</source>
        <translation>对象，例如 {"build": "../main"}</translation>
    </message>
    <message>
        <source>an object, such as {"gflops": {"regex": "gflops: (\\S+)"}}</source>
        <translation>对象，例如 {"gflops": {"regex": "gflops: (\\S+)"}}</translation>
    </message>
    <message>
        <source>an object, such as {"main": {"build": "../main"}}</source>
        <translation>对象，例如 {"main": {"build": "../main"}}</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>运算符</translation>
    </message>
    <message>
        <source>an unknown config or case is planned</source>
        <translation>计划中有未知的配置或用例</translation>
    </message>
    <message>
        <source>an unknown device</source>
        <translation>未知设备</translation>
    </message>
    <message>
        <source>another sweep is measuring this kernel on this device into this study</source>
        <translation>另一次扫描正在此设备上测量此内核并写入此研究</translation>
    </message>
    <message>
        <source>any case</source>
        <translation>任何用例</translation>
    </message>
    <message>
        <source>arguments[%1] (%2) is %3, but %4 takes %5 there</source>
        <translation>arguments[%1]（%2）是%3，但 %4 在该位置需要%5</translation>
    </message>
    <message>
        <source>asynchronous copies</source>
        <translation>异步复制</translation>
    </message>
    <message>
        <source>at least one field</source>
        <translation>至少一个字段</translation>
    </message>
    <message>
        <source>at least one number</source>
        <translation>至少一个数</translation>
    </message>
    <message>
        <source>barrier deadlock: threads of one warp wait at different barriers, %1 and %2</source>
        <translation>屏障死锁：同一线程束的线程在不同的屏障处等待，即 %1 和 %2</translation>
    </message>
    <message>
        <source>better in %1</source>
        <translation>更好（%1）</translation>
    </message>
    <message>
        <source>bit operators need integers; '/' gives a float, so use '//'</source>
        <translation>位运算符需要整数；'/' 得到的是浮点数，请改用 '//'</translation>
    </message>
    <message>
        <source>block count</source>
        <translation>线程块数量</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>线程块大小</translation>
    </message>
    <message>
        <source>block.%1 is %2, but the device allows 1 to %3</source>
        <translation>block.%1 为 %2，但设备只允许 1 至 %3</translation>
    </message>
    <message>
        <source>cannot allocate %1: %2</source>
        <translation>无法分配 %1：%2</translation>
    </message>
    <message>
        <source>cannot be converted to %1</source>
        <translation>无法换算为 %1</translation>
    </message>
    <message>
        <source>cannot be listed: %1</source>
        <translation>无法列出内容：%1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot create a channel to a worker: %1</source>
        <translation>无法创建通往工作进程的通道：%1</translation>
    </message>
    <message>
        <source>cannot create a channel: %1</source>
        <translation>无法创建通道：%1</translation>
    </message>
    <message>
        <source>cannot create a pipe: %1</source>
        <translation>无法创建管道：%1</translation>
    </message>
    <message>
        <source>cannot create a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>cannot create the folder of %1: %2</source>
        <translation>无法创建 %1 所在的文件夹：%2</translation>
    </message>
    <message>
        <source>cannot index %1 with %2</source>
        <translation>无法用 %2 对 %1 取下标</translation>
    </message>
    <message>
        <source>cannot launch</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>cannot load the kernel: %1</source>
        <translation>无法加载内核：%1</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>cannot start a process: %1</source>
        <translation>无法启动进程：%1</translation>
    </message>
    <message>
        <source>cannot unpack %1</source>
        <translation>无法解压 %1</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>change the value or the type</source>
        <translation>请更改值或类型</translation>
    </message>
    <message>
        <source>changed since the export was planned</source>
        <translation>在生成导出计划之后发生了改动</translation>
    </message>
    <message>
        <source>check ROCR_VISIBLE_DEVICES and HIP_VISIBLE_DEVICES, and that this ROCm supports the card</source>
        <translation>请检查 ROCR_VISIBLE_DEVICES 和 HIP_VISIBLE_DEVICES，并确认此 ROCm 支持该显卡</translation>
    </message>
    <message>
        <source>chosen configs</source>
        <translation>指定的配置</translation>
    </message>
    <message>
        <source>column %1 is malformed</source>
        <translation>列 %1 格式有误</translation>
    </message>
    <message>
        <source>compiled only</source>
        <translation>仅编译</translation>
    </message>
    <message>
        <source>compute units</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>core clock</source>
        <translation>核心频率</translation>
    </message>
    <message>
        <source>could not read %1 of %2, such as %3 on line %4</source>
        <translation>无法读取 %2 中的 %1，例如第 %4 行的 %3</translation>
    </message>
    <message>
        <source>defines no __global__ function; give the file that holds the kernel</source>
        <translation>未定义 __global__ 函数；请提供包含内核的文件</translation>
    </message>
    <message>
        <source>describes rocprof-compute's machine</source>
        <translation>描述的是 rocprof-compute 所在的机器</translation>
    </message>
    <message>
        <source>device %1, %2</source>
        <translation>设备 %1，%2</translation>
    </message>
    <message>
        <source>did not answer</source>
        <translation>没有响应</translation>
    </message>
    <message>
        <source>did you mean '%1'?</source>
        <translation>是不是 '%1'？</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>each device needs a "name"</source>
        <translation>每个设备都需要 "name"</translation>
    </message>
    <message>
        <source>earlier results were measured on %1, and new ones on %2, which may differ in speed</source>
        <translation>之前的结果在 %1 上测得，新结果在 %2 上测得，二者的速度可能不同</translation>
    </message>
    <message>
        <source>ended by a signal</source>
        <translation>被信号终止</translation>
    </message>
    <message>
        <source>ended with %1</source>
        <translation>已结束（%1）</translation>
    </message>
    <message>
        <source>energy_mj needs a run of 1 s on a device with an energy counter, and of 10 s on others</source>
        <translation>energy_mj 在有能量计数器的设备上需要运行 1 秒，在其他设备上需要 10 秒</translation>
    </message>
    <message>
        <source>error: %1 is neither a kernel nor a whole __device__ or __constant__ variable</source>
        <translation>错误：%1 既不是内核，也不是完整的 __device__ 或 __constant__ 变量</translation>
    </message>
    <message>
        <source>error: the host back end cannot run %1</source>
        <translation>错误：主机后端无法运行%1</translation>
    </message>
    <message>
        <source>events need each launch in its order, but this file holds sums</source>
        <translation>划分事件需要按顺序排列的每次启动，而此文件只有汇总值</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>应为%1，但实际是 %2</translation>
    </message>
    <message>
        <source>expected %1, but found a control character</source>
        <translation>应为%1，但实际是控制字符</translation>
    </message>
    <message>
        <source>expected %1, but found the end</source>
        <translation>应为%1，但已到末尾</translation>
    </message>
    <message>
        <source>expected %1, but found the end of the file</source>
        <translation>应为%1，但文件已结束</translation>
    </message>
    <message>
        <source>expected ',' or '%1'</source>
        <translation>应为 ',' 或 '%1'</translation>
    </message>
    <message>
        <source>expected ',' or ']'</source>
        <translation>应为 ',' 或 ']'</translation>
    </message>
    <message>
        <source>expected ',' or '}'</source>
        <translation>应为 ',' 或 '}'</translation>
    </message>
    <message>
        <source>expected ':' after the name</source>
        <translation>名称之后应为 ':'</translation>
    </message>
    <message>
        <source>expected a list, but found %1</source>
        <translation>应为列表，但实际是 %1</translation>
    </message>
    <message>
        <source>expected a name in double quotes</source>
        <translation>应为用双引号括起的名称</translation>
    </message>
    <message>
        <source>expected a number, a bool or text, but found %1</source>
        <translation>应为数字、布尔值或文本，但实际是 %1</translation>
    </message>
    <message>
        <source>expected a number, but found %1</source>
        <translation>应为数字，但实际是 %1</translation>
    </message>
    <message>
        <source>expected a number, but found %1, which is text; write a computed value as {"expr": "..."}</source>
        <translation>应为数字，但实际是文本 %1；需要计算的值请写成 {"expr": "..."}</translation>
    </message>
    <message>
        <source>expected a value</source>
        <translation>应为一个值</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>应为对象</translation>
    </message>
    <message>
        <source>expected one value, but found %1</source>
        <translation>应为单个值，但实际是 %1</translation>
    </message>
    <message>
        <source>expressions are Python's, so write %1 instead of %2</source>
        <translation>表达式采用 Python 语法，因此请写 %1 而不是 %2</translation>
    </message>
    <message>
        <source>failed in a case (%1)</source>
        <translation>在某个用例中失败（%1）</translation>
    </message>
    <message>
        <source>failed that %1 has a figure for</source>
        <translation>失败，而 %1 有相应数据</translation>
    </message>
    <message>
        <source>fails when run</source>
        <translation>运行时失败</translation>
    </message>
    <message>
        <source>falls from %1 to %2</source>
        <translation>从 %1 降至 %2</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>first device</source>
        <translation>第一个设备</translation>
    </message>
    <message>
        <source>flops and bytes are estimated from a summary's mean rates</source>
        <translation>浮点运算数和字节数是根据汇总中的平均速率估算的</translation>
    </message>
    <message>
        <source>flops are unknown without smsp__sass_thread_inst_executed_op_%1_pred_on.sum</source>
        <translation>缺少 smsp__sass_thread_inst_executed_op_%1_pred_on.sum，浮点运算数未知</translation>
    </message>
    <message>
        <source>from here on, ncu wrote cells under the wrong headings, as it does for --print-summary with --print-details all</source>
        <translation>从这里起，ncu 把单元格写到了错误的表头之下，--print-summary 与 --print-details all 同用时就会如此</translation>
    </message>
    <message>
        <source>give exactly one of "random", "file" and "expr"</source>
        <translation>"random"、"file" 和 "expr" 必须且只能给出一个</translation>
    </message>
    <message>
        <source>gives '%1' in %2, but another file gives it in %3</source>
        <translation>中 '%1' 的单位是 %2，而另一个文件中是 %3</translation>
    </message>
    <message>
        <source>gives a wrong result</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>gives rocprof-compute's roofs</source>
        <translation>给出的是 rocprof-compute 的性能上限</translation>
    </message>
    <message>
        <source>grid.%1 is %2, but the device allows 1 to %3</source>
        <translation>grid.%1 为 %2，但设备只允许 1 至 %3</translation>
    </message>
    <message>
        <source>gridtune cannot ask for a password: use a key and ssh-agent, or keep a connection open with ssh's ControlMaster</source>
        <translation>gridtune 无法询问密码：请使用密钥和 ssh-agent，或用 ssh 的 ControlMaster 保持连接</translation>
    </message>
    <message>
        <source>gridtune needs ROCm 5 to 7, or CUDA 11.1 to 13</source>
        <translation>gridtune 需要 ROCm 5 至 7，或 CUDA 11.1 至 13</translation>
    </message>
    <message>
        <source>gridtune reads studies, plain tables, and results of primbench, Google Benchmark, nvbench, hyperfine, Kernel Tuner, KTT and T4</source>
        <translation>gridtune 可读取研究、普通表格，以及 primbench、Google Benchmark、nvbench、hyperfine、Kernel Tuner、KTT 和 T4 的结果</translation>
    </message>
    <message>
        <source>gridtune: launches of this kernel block, so this time includes the launch overhead</source>
        <translation>gridtune：此内核的启动会阻塞，因此该时间包含启动开销</translation>
    </message>
    <message>
        <source>guard of %1</source>
        <translation>%1 的保护区</translation>
    </message>
    <message>
        <source>guessed %1</source>
        <translation>推测：%1</translation>
    </message>
    <message>
        <source>has %1 under %2 headings</source>
        <translation>有 %1，而表头有 %2 个</translation>
    </message>
    <message>
        <source>has 'Results' but no known 'Metadata.TimeUnit', so it is not whole KTT output</source>
        <translation>有 'Results' 但没有已知的 'Metadata.TimeUnit'，因此不是完整的 KTT 输出</translation>
    </message>
    <message>
        <source>has a \ in its name that stands for none of the pattern's groups</source>
        <translation>的名称中有一个 \ 不对应模式中的任何分组</translation>
    </message>
    <message>
        <source>has a column of more than 4 GiB</source>
        <translation>有一列超过 4 GiB</translation>
    </message>
    <message>
        <source>has a pattern that is no regular expression (%1)</source>
        <translation>的模式不是正则表达式（%1）</translation>
    </message>
    <message>
        <source>has a unit that is not known</source>
        <translation>的单位未知</translation>
    </message>
    <message>
        <source>has more than 2,000 columns of parameters and metrics, which is too many for a sweep</source>
        <translation>有超过 2,000 列参数和指标，对一次扫描而言过多</translation>
    </message>
    <message>
        <source>has no 'tune_params_keys', so it is not a whole Kernel Tuner cache</source>
        <translation>没有 'tune_params_keys'，因此不是完整的 Kernel Tuner 缓存</translation>
    </message>
    <message>
        <source>has no headings that hold a number, so it cannot be read as a wide table</source>
        <translation>的表头不含数字，因此无法作为宽表读取</translation>
    </message>
    <message>
        <source>has no metric</source>
        <translation>没有指标</translation>
    </message>
    <message>
        <source>has no result in some cases</source>
        <translation>在部分用例中没有结果</translation>
    </message>
    <message>
        <source>has no unit, though other cells have</source>
        <translation>没有单位，而其他单元格有</translation>
    </message>
    <message>
        <source>has over 33 million cells, nearly all of them empty</source>
        <translation>有超过 3300 万个单元格，且几乎全为空</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>hipcc was not found; install it or set ROCM_PATH</source>
        <translation>未找到 hipcc；请安装它或设置 ROCM_PATH</translation>
    </message>
    <message>
        <source>hipcc's output holds no code for an AMD GPU</source>
        <translation>hipcc 的输出中没有 AMD GPU 的代码</translation>
    </message>
    <message>
        <source>hiprtc (%1) does not know %2; check the name, or set ROCM_PATH to a newer ROCm</source>
        <translation>hiprtc（%1）不支持 %2；请核对名称，或将 ROCM_PATH 指向更新的 ROCm</translation>
    </message>
    <message>
        <source>hiprtc was not found; install ROCm or set ROCM_PATH</source>
        <translation>未找到 hiprtc；请安装 ROCm 或设置 ROCM_PATH</translation>
    </message>
    <message>
        <source>holds a profiler's text, but no CSV table of kernels</source>
        <translation>含有剖析器的文本，但没有 CSV 格式的内核表格</translation>
    </message>
    <message>
        <source>holds more than 100,000 files</source>
        <translation>包含超过 100,000 个文件</translation>
    </message>
    <message>
        <source>holds more than 100,000 groups and targets</source>
        <translation>包含超过 100,000 个组和目标</translation>
    </message>
    <message>
        <source>holds no config</source>
        <translation>不含配置</translation>
    </message>
    <message>
        <source>holds no default configs</source>
        <translation>不含默认配置</translation>
    </message>
    <message>
        <source>holds no kernel launches</source>
        <translation>不含内核启动</translation>
    </message>
    <message>
        <source>holds no kernel launches: %1</source>
        <translation>不含内核启动：%1</translation>
    </message>
    <message>
        <source>holds no profile with kernel launches</source>
        <translation>不含带内核启动的剖析数据</translation>
    </message>
    <message>
        <source>holds no table of kernels</source>
        <translation>不含内核表格</translation>
    </message>
    <message>
        <source>holds no table of numbers, and is of no other format that gridtune reads</source>
        <translation>不含数字表格，也不是 gridtune 能读取的其他格式</translation>
    </message>
    <message>
        <source>imported from</source>
        <translation>导入自</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>in the case %1</source>
        <translation>在用例 %1 中</translation>
    </message>
    <message>
        <source>in the case %1, %2</source>
        <translation>在用例 %1 中，%2</translation>
    </message>
    <message>
        <source>in the code, '%1' is %2</source>
        <translation>在代码中，'%1' 名为 %2</translation>
    </message>
    <message>
        <source>index %1 lies outside %2</source>
        <translation>下标 %1 超出了 %2 的范围</translation>
    </message>
    <message>
        <source>inline assembly</source>
        <translation>内联汇编</translation>
    </message>
    <message>
        <source>int%1 or uint%2</source>
        <translation>int%1 或 uint%2</translation>
    </message>
    <message>
        <source>is JSON of no known form</source>
        <translation>是未知结构的 JSON</translation>
    </message>
    <message>
        <source>is a Chrome trace without PyTorch's GPU kernels</source>
        <translation>是不含 PyTorch GPU 内核的 Chrome 跟踪</translation>
    </message>
    <message>
        <source>is a Nsight Compute report, which only ncu can read, and ncu is not on PATH</source>
        <translation>是 Nsight Compute 报告，只有 ncu 能读取，而 PATH 中没有 ncu</translation>
    </message>
    <message>
        <source>is a by-product of rocprof-compute's analysis</source>
        <translation>是 rocprof-compute 分析的副产物</translation>
    </message>
    <message>
        <source>is a damaged gzip file</source>
        <translation>是已损坏的 gzip 文件</translation>
    </message>
    <message>
        <source>is a device or a pipe that gives more than 64 MiB</source>
        <translation>是设备或管道，且给出的数据超过 64 MiB</translation>
    </message>
    <message>
        <source>is a device, not a file</source>
        <translation>是设备，不是文件</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>是文件夹，不是文件</translation>
    </message>
    <message>
        <source>is a pipe that gives more than 2 GiB</source>
        <translation>是一个数据量超过 2 GiB 的管道</translation>
    </message>
    <message>
        <source>is a pipe, and cannot be stored</source>
        <translation>是管道，无法存储</translation>
    </message>
    <message>
        <source>is a profile, not a sweep</source>
        <translation>是剖析数据，不是扫描</translation>
    </message>
    <message>
        <source>is a report that only nsys or nvprof can read</source>
        <translation>是只有 nsys 或 nvprof 才能读取的报告</translation>
    </message>
    <message>
        <source>is a spec, and holds no measurements</source>
        <translation>是规格，不含测量结果</translation>
    </message>
    <message>
        <source>is a table with no complete row of results</source>
        <translation>是表格，但没有完整的结果行</translation>
    </message>
    <message>
        <source>is a table, but no column looks like a result</source>
        <translation>是表格，但没有哪一列像是结果</translation>
    </message>
    <message>
        <source>is a workbook or an archive</source>
        <translation>是工作簿或压缩包</translation>
    </message>
    <message>
        <source>is an .rpd trace, whose tables are not those of rocprofv3's rocpd databases</source>
        <translation>是 .rpd 跟踪，其表结构与 rocprofv3 的 rocpd 数据库不同</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>是空的</translation>
    </message>
    <message>
        <source>is in the way, and is not a file</source>
        <translation>已存在，而且不是文件</translation>
    </message>
    <message>
        <source>is larger than 16 MiB, which is too large for a spec or a T1 file</source>
        <translation>大于 16 MiB，对规格或 T1 文件而言过大</translation>
    </message>
    <message>
        <source>is ncu's session or source page, which lists no launches</source>
        <translation>是 ncu 的 session 或 source 页面，其中不列出启动</translation>
    </message>
    <message>
        <source>is not a file</source>
        <translation>不是文件</translation>
    </message>
    <message>
        <source>is not a folder that can be written to</source>
        <translation>不是可写入的文件夹</translation>
    </message>
    <message>
        <source>is not a gridtune study, and was left as it is</source>
        <translation>不是 gridtune 研究，已保持原样</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>不是数字</translation>
    </message>
    <message>
        <source>is not a profile that gridtune reads</source>
        <translation>不是 gridtune 能读取的剖析数据</translation>
    </message>
    <message>
        <source>is not named as a table</source>
        <translation>的文件名不像表格</translation>
    </message>
    <message>
        <source>is not text</source>
        <translation>不是文本</translation>
    </message>
    <message>
        <source>is nsys's table of %1, not of kernels</source>
        <translation>是 nsys 关于%1的表格，而不是关于内核的</translation>
    </message>
    <message>
        <source>is nvprof's output, but lists only API calls or copies, and no kernels</source>
        <translation>是 nvprof 的输出，但只列出了 API 调用或复制，没有内核</translation>
    </message>
    <message>
        <source>is rocprof's table of %1, not of kernels</source>
        <translation>是 rocprof 关于%1的表格，而不是关于内核的</translation>
    </message>
    <message>
        <source>is rocprof's working database</source>
        <translation>是 rocprof 的工作数据库</translation>
    </message>
    <message>
        <source>is rocprofv3's JSON, which gridtune does not read</source>
        <translation>是 rocprofv3 的 JSON，gridtune 不读取这种格式</translation>
    </message>
    <message>
        <source>is rocprofv3's summary by domain or by process</source>
        <translation>是 rocprofv3 按域或按进程的汇总</translation>
    </message>
    <message>
        <source>is too large for source code</source>
        <translation>作为源代码太大</translation>
    </message>
    <message>
        <source>is what Google Benchmark prints for reading</source>
        <translation>是 Google Benchmark 供人阅读的输出</translation>
    </message>
    <message>
        <source>it ended with %1</source>
        <translation>它已结束：%1</translation>
    </message>
    <message>
        <source>it ended with %1 before a worker greeted</source>
        <translation>它在工作进程发出问候之前已结束（%1）</translation>
    </message>
    <message>
        <source>it follows from the case and the other parameters</source>
        <translation>它由用例和其他参数决定</translation>
    </message>
    <message>
        <source>it gives no value for '%1'</source>
        <translation>它未给出 '%1' 的值</translation>
    </message>
    <message>
        <source>it has no parameters</source>
        <translation>它没有参数</translation>
    </message>
    <message>
        <source>it has no parameters, so there is nothing to choose</source>
        <translation>它没有参数，因此无可选择</translation>
    </message>
    <message>
        <source>it holds %1 of its %2 specializations: the run stopped early, so configs or cases are missing</source>
        <translation>其 %2 个特化中只有 %1 个：运行提前停止，因此缺少部分配置或用例</translation>
    </message>
    <message>
        <source>it holds CPU timings only, so no GPU gets a tuned config yet</source>
        <translation>它只含 CPU 计时，因此还没有任何 GPU 得到调优后的配置</translation>
    </message>
    <message>
        <source>it holds another group, '%1'</source>
        <translation>其中是另一个组 '%1'</translation>
    </message>
    <message>
        <source>it holds no measurements</source>
        <translation>其中没有测量结果</translation>
    </message>
    <message>
        <source>it holds no other architecture</source>
        <translation>它不包含其他架构</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>内容被截断</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>嵌套过深</translation>
    </message>
    <message>
        <source>it is no 64-bit ELF file</source>
        <translation>它不是 64 位 ELF 文件</translation>
    </message>
    <message>
        <source>it is not a .npy file of version 1 to 3; write it with numpy.save</source>
        <translation>它不是第 1 至 3 版的 .npy 文件；请用 numpy.save 写出</translation>
    </message>
    <message>
        <source>it is not an export that this gridtune can read</source>
        <translation>它不是此版本 gridtune 能读取的导出文件</translation>
    </message>
    <message>
        <source>it is not rocRAND's header for %1, with a switch over architectures in get_threads and get_blocks</source>
        <translation>它不是 rocRAND 用于 %1 的头文件（get_threads 和 get_blocks 中应有按架构分支的 switch）</translation>
    </message>
    <message>
        <source>it is rocRAND's own header, and only the rocrand style merges into that</source>
        <translation>这是 rocRAND 自己的头文件，只有 rocrand 样式才能合并进去</translation>
    </message>
    <message>
        <source>it is shorter than its header says; save it again</source>
        <translation>它比文件头所写的要短；请重新保存</translation>
    </message>
    <message>
        <source>it is the same for every config</source>
        <translation>它对每个配置都相同</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>it looks like a result of the other columns</source>
        <translation>它像是由其他列得出的结果</translation>
    </message>
    <message>
        <source>it names '%1', which is not one of the parameters</source>
        <translation>其中的 '%1' 不是参数</translation>
    </message>
    <message>
        <source>it names its own groups, which '%1' does not replace</source>
        <translation>它自带组名，'%1' 不会取代它们</translation>
    </message>
    <message>
        <source>it ran for more than %1 s</source>
        <translation>运行时间超过了 %1 秒</translation>
    </message>
    <message>
        <source>it states no unit</source>
        <translation>它未写明单位</translation>
    </message>
    <message>
        <source>it was compiled, but not run</source>
        <translation>已编译，但未运行</translation>
    </message>
    <message>
        <source>it was measured on '%1', which '%2' does not replace</source>
        <translation>它是在 '%1' 上测量的，'%2' 不会取代它</translation>
    </message>
    <message>
        <source>it was not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>its code was edited after it was exported, and the edits would be lost</source>
        <translation>其代码在导出后被修改过，这些修改将会丢失</translation>
    </message>
    <message>
        <source>its compiler is %1, and that of the others is %2</source>
        <translation>它的编译器是 %1，而其他设备的是 %2</translation>
    </message>
    <message>
        <source>its dtype %1 is not a plain number; save array.astype('float32') or the like</source>
        <translation>其 dtype %1 不是普通数值；请保存 array.astype('float32') 之类的数组</translation>
    </message>
    <message>
        <source>its element %1 is %2 and does not fit %3</source>
        <translation>其元素 %1 为 %2，无法存入 %3</translation>
    </message>
    <message>
        <source>its header has no %1; save it again</source>
        <translation>其文件头中没有 %1；请重新保存</translation>
    </message>
    <message>
        <source>its header is damaged; save it again</source>
        <translation>其文件头已损坏；请重新保存</translation>
    </message>
    <message>
        <source>its lists and texts are too long</source>
        <translation>其中的列表和文本太长</translation>
    </message>
    <message>
        <source>its name does not tell a parameter from a case</source>
        <translation>从名称看不出它是参数还是用例</translation>
    </message>
    <message>
        <source>its parameters (%1) are not this export's (%2), so %3 cannot be kept</source>
        <translation>其参数（%1）与本次导出的参数（%2）不同，因此无法保留 %3</translation>
    </message>
    <message>
        <source>keeps the earlier %1</source>
        <translation>保留先前的 %1</translation>
    </message>
    <message>
        <source>lacks a kernel's name or its number of calls</source>
        <translation>缺少内核的名称或调用次数</translation>
    </message>
    <message>
        <source>lacks a launch's name, number or GPU</source>
        <translation>缺少启动的名称、编号或 GPU</translation>
    </message>
    <message>
        <source>launched more or less often than on %1; the figure is the mean launch</source>
        <translation>的启动次数与 %1 不同；数据为单次启动的平均值</translation>
    </message>
    <message>
        <source>launches of %1 are cut into events as one sequence</source>
        <translation>%1上的启动被当作一个序列来划分事件</translation>
    </message>
    <message>
        <source>launches: %1, then %2</source>
        <translation>启动次数：先 %1，后 %2</translation>
    </message>
    <message>
        <source>left out %1</source>
        <translation>已略去 %1</translation>
    </message>
    <message>
        <source>left out %1 best served by a default whose values the data does not give</source>
        <translation>略去了 %1：它们最适合使用默认配置，但数据未给出其取值</translation>
    </message>
    <message>
        <source>left out %1 of %2: line %3 %4</source>
        <translation>略去了 %2 中的 %1：第 %3 行%4</translation>
    </message>
    <message>
        <source>libcuda is the toolkit's stub, not the driver; take the stubs folder out of LD_LIBRARY_PATH</source>
        <translation>libcuda 是工具包的桩库而非驱动；请从 LD_LIBRARY_PATH 中移除 stubs 文件夹</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>lists API calls or ROCTx ranges on the CPU</source>
        <translation>列出的是 CPU 上的 API 调用或 ROCTx 区间</translation>
    </message>
    <message>
        <source>lists memory allocations</source>
        <translation>列出的是内存分配</translation>
    </message>
    <message>
        <source>lists memory copies</source>
        <translation>列出的是内存复制</translation>
    </message>
    <message>
        <source>lists samples of the program counter</source>
        <translation>列出的是程序计数器的采样</translation>
    </message>
    <message>
        <source>lists the machine's processors</source>
        <translation>列出的是机器的处理器</translation>
    </message>
    <message>
        <source>looks like a table of rocprof's, but lacks a column that is needed, such as the kernels' names</source>
        <translation>像是 rocprof 的表格，但缺少必需的列，例如内核名称</translation>
    </message>
    <message>
        <source>lower %1 is taken as better; say which way it is with "better": "higher" or "lower"</source>
        <translation>%1 按越低越好处理；请用 "better": "higher" 或 "lower" 指明方向</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>matrix cores (wmma)</source>
        <translation>矩阵核心（wmma）</translation>
    </message>
    <message>
        <source>mean time of a launch (higher is better)</source>
        <translation>单次启动的平均时间（越高越好）</translation>
    </message>
    <message>
        <source>mean time of a launch (lower is better)</source>
        <translation>单次启动的平均时间（越低越好）</translation>
    </message>
    <message>
        <source>measured while the device was throttled</source>
        <translation>是在设备降频时测量的</translation>
    </message>
    <message>
        <source>median %1 (higher is better)</source>
        <translation>%1 的中位数（越高越好）</translation>
    </message>
    <message>
        <source>median %1 (lower is better)</source>
        <translation>%1 的中位数（越低越好）</translation>
    </message>
    <message>
        <source>memory clock</source>
        <translation>显存频率</translation>
    </message>
    <message>
        <source>memory operations</source>
        <translation>内存操作</translation>
    </message>
    <message>
        <source>memory operations or other events</source>
        <translation>内存操作或其他事件</translation>
    </message>
    <message>
        <source>metering energy adds the metric %1, which the spec has too</source>
        <translation>能耗计量会添加指标 %1，而规格中已有同名指标</translation>
    </message>
    <message>
        <source>min and max need at least one value</source>
        <translation>min 和 max 至少需要一个值</translation>
    </message>
    <message>
        <source>multi-grid groups</source>
        <translation>多网格组</translation>
    </message>
    <message>
        <source>ncu could not read this report (%1): %2</source>
        <translation>ncu 无法读取此报告（%1）：%2</translation>
    </message>
    <message>
        <source>ncu usually lowers the clock while it profiles, so kernels look further from rated roofs than they are</source>
        <translation>ncu 剖析时通常会降低频率，因此内核看起来比实际更远离标称上限</translation>
    </message>
    <message>
        <source>ncu's advice could not be read: %1</source>
        <translation>无法读取 ncu 的建议：%1</translation>
    </message>
    <message>
        <source>ncu's peaks at the profiled clock</source>
        <translation>ncu 在剖析频率下的峰值</translation>
    </message>
    <message>
        <source>no column is named like a parameter</source>
        <translation>没有哪一列的名称像是参数</translation>
    </message>
    <message>
        <source>no compiler here builds for %1: %2</source>
        <translation>此处没有编译器能为 %1 构建：%2</translation>
    </message>
    <message>
        <source>no compiler is open</source>
        <translation>没有已打开的编译器</translation>
    </message>
    <message>
        <source>no config has a result in %1 of %2 cases, left out of the ranking: %3</source>
        <translation>%2 个用例中有 %1 个没有任何配置得到结果，未计入排名：%3</translation>
    </message>
    <message>
        <source>no config has a result in every case on every target</source>
        <translation>没有配置在每个目标的每个用例中都有结果</translation>
    </message>
    <message>
        <source>no config has a usable result for %1</source>
        <translation>没有配置具有可用的 %1 结果</translation>
    </message>
    <message>
        <source>no config of the spec has %1</source>
        <translation>规格中没有配置满足 %1</translation>
    </message>
    <message>
        <source>no config passes the constraints in this case; remove it, or loosen them</source>
        <translation>在此用例中没有配置满足约束；请删除该用例，或放宽约束</translation>
    </message>
    <message>
        <source>no config passes the constraints, so the space is empty; '%1' rejects the most, so loosen it or add values</source>
        <translation>没有配置满足约束，因此空间为空；'%1' 排除得最多，请放宽它或增加取值</translation>
    </message>
    <message>
        <source>no config stays within %1% of the best in every case, and there is no working default to fall back on</source>
        <translation>没有配置在每个用例中都与最佳配置相差不超过 %1%，也没有可退回使用的默认配置</translation>
    </message>
    <message>
        <source>no config stays within %1% of the default in every case, and there is no working default to fall back on</source>
        <translation>没有配置在每个用例中都与默认配置相差不超过 %1%，也没有可退回使用的默认配置</translation>
    </message>
    <message>
        <source>no config with %1 passes the spec's constraints and has only values that "parameters" lists</source>
        <translation>没有含 %1 的配置既满足规格的约束，又只使用 "parameters" 中列出的值</translation>
    </message>
    <message>
        <source>no default is known, so other architectures get %1</source>
        <translation>默认配置未知，因此其他架构将使用 %1</translation>
    </message>
    <message>
        <source>no device is open</source>
        <translation>没有已打开的设备</translation>
    </message>
    <message>
        <source>no field or argument has a floating-point type, so the flops are taken to be FP32</source>
        <translation>没有浮点类型的字段或实参，因此浮点运算按 FP32 计</translation>
    </message>
    <message>
        <source>no figure on %1</source>
        <translation>%1 上无数据</translation>
    </message>
    <message>
        <source>no file names the GPU, so DRAM reads follow the formula of gfx908 and gfx90a</source>
        <translation>没有文件指明 GPU，因此 DRAM 读取量按 gfx908 和 gfx90a 的公式计算</translation>
    </message>
    <message>
        <source>no folder was chosen for the export</source>
        <translation>未选择导出文件夹</translation>
    </message>
    <message>
        <source>no heading names a metric, or says which way is better</source>
        <translation>没有表头指明指标或哪个方向更好</translation>
    </message>
    <message>
        <source>no imported file has a column '%1'</source>
        <translation>导入的文件中都没有列 '%1'</translation>
    </message>
    <message>
        <source>no kernel is named '%1', so it cannot mark events</source>
        <translation>没有名为 '%1' 的内核，因此无法用它标记事件</translation>
    </message>
    <message>
        <source>no llvm-objdump that reads %1 code was found; install LLVM, or set ROCM_PATH to a ROCm</source>
        <translation>未找到能读取 %1 代码的 llvm-objdump；请安装 LLVM，或将 ROCM_PATH 指向某个 ROCm</translation>
    </message>
    <message>
        <source>no one config has a result in all %1</source>
        <translation>没有哪个配置在全部 %1中都有结果</translation>
    </message>
    <message>
        <source>no one config serves every case</source>
        <translation>没有哪个配置适用于所有用例</translation>
    </message>
    <message>
        <source>no parameters</source>
        <translation>无参数</translation>
    </message>
    <message>
        <source>no probe ran on %1:</source>
        <translation>没有探测能在 %1 上运行：</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>无重复测量</translation>
    </message>
    <message>
        <source>no sysinfo.csv beside it describes the GPU, so figures that depend on the GPU are unknown</source>
        <translation>同一目录下没有描述 GPU 的 sysinfo.csv，因此依赖于 GPU 的数据未知</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>无单位</translation>
    </message>
    <message>
        <source>no worker greeted in time</source>
        <translation>没有工作进程及时发出问候</translation>
    </message>
    <message>
        <source>not above 0 on %1</source>
        <translation>%1 上不大于 0</translation>
    </message>
    <message>
        <source>not every side has %1, so %2 is compared</source>
        <translation>并非每一方都有 %1，因此比较的是 %2</translation>
    </message>
    <message>
        <source>not every side has the metric</source>
        <translation>并非每一方都有该指标</translation>
    </message>
    <message>
        <source>not on %1</source>
        <translation>%1 上没有</translation>
    </message>
    <message>
        <source>nothing after the last '}'</source>
        <translation>最后一个 '}' 之后没有内容</translation>
    </message>
    <message>
        <source>nothing is merged: this checkout keeps its headers in %1</source>
        <translation>未合并任何内容：此源码树的头文件位于 %1</translation>
    </message>
    <message>
        <source>nothing says which way is better</source>
        <translation>无法判断哪个方向更好</translation>
    </message>
    <message>
        <source>nothing was measured</source>
        <translation>没有进行任何测量</translation>
    </message>
    <message>
        <source>nvcc was not found; install the CUDA toolkit or set CUDA_PATH</source>
        <translation>未找到 nvcc；请安装 CUDA 工具包或设置 CUDA_PATH</translation>
    </message>
    <message>
        <source>nvprof's row of units is missing before this row, so the times could be in any unit</source>
        <translation>此行之前缺少 nvprof 的单位行，因此无法确定时间的单位</translation>
    </message>
    <message>
        <source>occupancy %1</source>
        <translation>占用率%1</translation>
    </message>
    <message>
        <source>occupancy %1, capped by %2</source>
        <translation>占用率%1，受限于 %2</translation>
    </message>
    <message>
        <source>occupancy %1, no longer capped by %2</source>
        <translation>占用率%1，不再受限于 %2</translation>
    </message>
    <message>
        <source>occupancy %1, now capped by %2</source>
        <translation>占用率%1，现在受限于 %2</translation>
    </message>
    <message>
        <source>of %1 not found</source>
        <translation>在 %1 中有，但此处未找到</translation>
    </message>
    <message>
        <source>of each side's best config</source>
        <translation>取各方的最佳配置</translation>
    </message>
    <message>
        <source>of each side's default config</source>
        <translation>取各方的默认配置</translation>
    </message>
    <message>
        <source>one launch took longer than %1 s ("timeout_s")</source>
        <translation>某次启动的耗时超过了 %1 秒（"timeout_s"）</translation>
    </message>
    <message>
        <source>one record holds more than 8 million values</source>
        <translation>单条记录包含超过 800 万个值</translation>
    </message>
    <message>
        <source>only ASCII may stand outside quotes; retype what starts %1</source>
        <translation>引号之外只能使用 ASCII 字符；请重新输入以 %1 开头的部分</translation>
    </message>
    <message>
        <source>only a spec with a "command" has this key; remove it</source>
        <translation>只有带 "command" 的规格才有此键；请删除</translation>
    </message>
    <message>
        <source>only a spec with a "kernel" has this key; remove it</source>
        <translation>只有带 "kernel" 的规格才有此键；请删除</translation>
    </message>
    <message>
        <source>only lists, range(), list(), + and [... for x in ... if ...] are read, so write the values out from column %1 on</source>
        <translation>只能读取列表、range()、list()、+ 和 [... for x in ... if ...]，因此请从第 %1 列起直接写出各个值</translation>
    </message>
    <message>
        <source>only some launches have %1, so the total is unknown</source>
        <translation>只有部分启动有%1，因此总数未知</translation>
    </message>
    <message>
        <source>only some launches have a duration: shares, means and spreads are of those alone</source>
        <translation>只有部分启动有耗时：占比、平均值和离散度仅基于这些启动</translation>
    </message>
    <message>
        <source>only the number may be in a group; write other groups as (?:...)</source>
        <translation>只有数字可以放在捕获分组中；其他分组请写成 (?:...)</translation>
    </message>
    <message>
        <source>out of memory: %1 are needed, and the host has %2 left</source>
        <translation>内存不足：需要 %1，而主机只剩 %2</translation>
    </message>
    <message>
        <source>passed over %1 of notes or totals, from line %2</source>
        <translation>从第 %2 行起跳过了 %1注释或合计</translation>
    </message>
    <message>
        <source>passed over %1 of other text among the results</source>
        <translation>跳过了结果之间的 %1其他文本</translation>
    </message>
    <message>
        <source>passed over %1 with no results, such as %2</source>
        <translation>跳过了 %1（不含结果），例如 %2</translation>
    </message>
    <message>
        <source>power reading</source>
        <translation>功率读数</translation>
    </message>
    <message>
        <source>probe kernels, %1</source>
        <translation>探测内核，%1</translation>
    </message>
    <message>
        <source>process %1, queue</source>
        <translation>进程 %1，队列</translation>
    </message>
    <message>
        <source>profile format</source>
        <translation>剖析格式</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>队列 %1</translation>
    </message>
    <message>
        <source>range needs a step other than 0, and gives at most 100000 values</source>
        <translation>range 的步长不能为 0，且最多产生 100000 个值</translation>
    </message>
    <message>
        <source>range needs integers, but found %1</source>
        <translation>range 需要整数，但实际是 %1</translation>
    </message>
    <message>
        <source>range() takes one to three whole numbers, and no step of 0</source>
        <translation>range() 接受一至三个整数，且步长不能为 0</translation>
    </message>
    <message>
        <source>ranks some rows by a higher '%1' and some by a lower</source>
        <translation>有些行按“%1”越高越好排名，有些行按越低越好排名</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>registers per thread</source>
        <translation>每线程寄存器数</translation>
    </message>
    <message>
        <source>repeated runs of %1 are reduced to their median</source>
        <translation>%1的重复运行已取中位数</translation>
    </message>
    <message>
        <source>rises from %1 to %2</source>
        <translation>从 %1 升至 %2</translation>
    </message>
    <message>
        <source>rocRAND has one config for all %1 cards, so the one with a cu_count of %2 is left out</source>
        <translation>rocRAND 对所有 %1 显卡只用一个配置，因此略去了 cu_count 为 %2 的那张</translation>
    </message>
    <message>
        <source>rocRAND's results do not say which config is the default, so speedups are over each case's best</source>
        <translation>rocRAND 的结果未说明哪个是默认配置，因此加速比相对于各用例的最佳配置</translation>
    </message>
    <message>
        <source>roofline.csv gives the BF16 matrix roof at about half the FP16 one, a known fault of its benchmark on this GPU, so the FP16 roof stands for both</source>
        <translation>roofline.csv 给出的 BF16 矩阵上限约为 FP16 的一半，这是其基准测试在此 GPU 上的已知缺陷，因此两者都采用 FP16 上限</translation>
    </message>
    <message>
        <source>rows with a block size of 0 were put in a group of their own, 'reference'</source>
        <translation>线程块大小为 0 的行已归入单独的组 'reference'</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>暂存内存</translation>
    </message>
    <message>
        <source>several workers ran on %1 at once, so their CPU timings may disturb each other</source>
        <translation>%1 上同时运行了多个工作进程，因此它们的 CPU 计时可能相互干扰</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>should be written PATTERN = NAME, as in 'DeviceRadixSort = sort'</source>
        <translation>应写成 模式 = 名称，例如 'DeviceRadixSort = sort'</translation>
    </message>
    <message>
        <source>signal %1 (%2)</source>
        <translation>信号 %1（%2）</translation>
    </message>
    <message>
        <source>sizeof needs a type, or a name whose value is one, but found %1</source>
        <translation>sizeof 需要类型，或取值为类型的名称，但实际是 %1</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>some figures are negative or of an impossible size, so they count as unknown</source>
        <translation>部分数值为负或大得不合理，因此按未知处理</translation>
    </message>
    <message>
        <source>some kernels are too short to keep the device busy, so their energy includes gaps between launches</source>
        <translation>部分内核太短，无法使设备保持忙碌，因此其能耗包含了启动之间的间隙</translation>
    </message>
    <message>
        <source>some launches count more 32-byte reads than reads, so those counters are unusable on this GPU</source>
        <translation>部分启动的 32 字节读取次数多于总读取次数，因此这些计数器在此 GPU 上不可用</translation>
    </message>
    <message>
        <source>some launches end before they start, so their timestamps are false and their durations unknown</source>
        <translation>部分启动的结束早于开始，因此其时间戳有误，耗时未知</translation>
    </message>
    <message>
        <source>some launches have a false BeginNs, earlier than their DispatchNs</source>
        <translation>部分启动的 BeginNs 有误，早于其 DispatchNs</translation>
    </message>
    <message>
        <source>some launches have no duration, so their kernels' figures are unknown</source>
        <translation>部分启动没有耗时，因此相应内核的数据未知</translation>
    </message>
    <message>
        <source>some launches have the false timestamp 0, so their times are unknown</source>
        <translation>部分启动的时间戳为无效的 0，因此其时间未知</translation>
    </message>
    <message>
        <source>some runs lack a metric, which is unknown there: %1</source>
        <translation>部分运行缺少某个指标，该指标在这些运行中未知：%1</translation>
    </message>
    <message>
        <source>speedup unknown, as it lacks a result in some case</source>
        <translation>加速比未知，因为某些用例缺少结果</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>寄存器溢出</translation>
    </message>
    <message>
        <source>start times have lost digits, as in a spreadsheet, so there is no timeline for them</source>
        <translation>开始时间丢失了位数（电子表格常会如此），因此没有相应的时间线</translation>
    </message>
    <message>
        <source>states that '%1' is in %2, so it cannot be in %3</source>
        <translation>写明 '%1' 的单位是 %2，因此不能是 %3</translation>
    </message>
    <message>
        <source>stays at %1</source>
        <translation>保持在 %1</translation>
    </message>
    <message>
        <source>symbols[%1] (%2) has %3 bytes in the spec, but %4 in the kernel</source>
        <translation>symbols[%1]（%2）在规格中为 %3 字节，在内核中却为 %4 字节</translation>
    </message>
    <message>
        <source>tensor operations</source>
        <translation>张量运算数</translation>
    </message>
    <message>
        <source>text before the worker's greeting, such as a login banner, was skipped: %1</source>
        <translation>已跳过工作进程问候之前的文本（例如登录横幅）：%1</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>the %1 probe gave no figure: %2</source>
        <translation>%1 探测未得到数据：%2</translation>
    </message>
    <message>
        <source>the %1 probe was noisy, so that roof may be too low</source>
        <translation>%1 探测的噪声大，因此该上限可能偏低</translation>
    </message>
    <message>
        <source>the %1 probe was throttled, so that roof may be too low</source>
        <translation>%1 探测期间发生降频，因此该上限可能偏低</translation>
    </message>
    <message>
        <source>the %1 style has no lookup by case</source>
        <translation>%1 样式不支持按用例查找</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>the HIP runtime (libamdhip64) was not found; install ROCm or set ROCM_PATH</source>
        <translation>未找到 HIP 运行时（libamdhip64）；请安装 ROCm 或设置 ROCM_PATH</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON 嵌套过深</translation>
    </message>
    <message>
        <source>the NVIDIA driver (libcuda.so.1) was not found</source>
        <translation>未找到 NVIDIA 驱动（libcuda.so.1）</translation>
    </message>
    <message>
        <source>the argument %1 (%2, %3) has no counterpart; describe it yourself</source>
        <translation>实参 %1（%2，%3）没有对应的写法；请自行描述</translation>
    </message>
    <message>
        <source>the argument %1 is filled by %2; save its data as NumPy does, and give {"file": "NAME.npy"}</source>
        <translation>实参 %1 由 %2 填充；请将其数据保存为 NumPy 格式，并写上 {"file": "NAME.npy"}</translation>
    </message>
    <message>
        <source>the argument has no name</source>
        <translation>该实参没有名称</translation>
    </message>
    <message>
        <source>the batch system refused the job</source>
        <translation>批处理系统拒绝了该作业</translation>
    </message>
    <message>
        <source>the benchmark reported no time</source>
        <translation>基准测试未报告时间</translation>
    </message>
    <message>
        <source>the buffers take %1, but the memory of %2 has room for %3</source>
        <translation>缓冲区需要 %1，但 %2 的内存只能容纳 %3</translation>
    </message>
    <message>
        <source>the buffers take %1, but the memory of %2 has room for %3 beside the copies that verification needs</source>
        <translation>缓冲区需要 %1，但除去验证所需的副本，%2 的内存只能容纳 %3</translation>
    </message>
    <message>
        <source>the cases times the parameters and case fields may be at most 10 million; split the spec</source>
        <translation>用例数乘以参数与用例字段的总数不得超过 1000 万；请拆分规格</translation>
    </message>
    <message>
        <source>the chosen config does not set every parameter; in code, those are zero</source>
        <translation>选出的配置未设置全部参数；在代码中这些参数为零</translation>
    </message>
    <message>
        <source>the chosen config rests on a noisy measurement; measure it again</source>
        <translation>选出的配置依据的是噪声大的测量；请再次测量</translation>
    </message>
    <message>
        <source>the column '%1' belongs to no point, and was left out</source>
        <translation>列 '%1' 不属于任何点，已被略去</translation>
    </message>
    <message>
        <source>the compiled code lacks the kernel %1</source>
        <translation>编译后的代码中没有内核 %1</translation>
    </message>
    <message>
        <source>the compiler did not finish: %1</source>
        <translation>编译器未能完成：%1</translation>
    </message>
    <message>
        <source>the config that matches the devices' speeds failed in %1, so a faster device's configs may lead there</source>
        <translation>用于校准设备速度的配置在 %1中失败，因此较快设备上的配置可能在这些用例中领先</translation>
    </message>
    <message>
        <source>the connection was lost: nothing came for %1 s</source>
        <translation>连接已断开：%1 秒内未收到任何数据</translation>
    </message>
    <message>
        <source>the connection was lost: the launcher ended with %1</source>
        <translation>连接已断开：启动器已结束（%1）</translation>
    </message>
    <message>
        <source>the count of arguments must be</source>
        <translation>实参个数必须为</translation>
    </message>
    <message>
        <source>the cubin's code cannot be read; install the CUDA toolkit's nvdisasm</source>
        <translation>无法读取 cubin 的代码；请安装 CUDA 工具包中的 nvdisasm</translation>
    </message>
    <message>
        <source>the data does not say which architecture it is for, so it goes by the name '%1'</source>
        <translation>数据未说明对应的架构，因此使用名称 '%1'</translation>
    </message>
    <message>
        <source>the data for %1 does not have the argument's size</source>
        <translation>%1 的数据与该实参的大小不符</translation>
    </message>
    <message>
        <source>the data gives no parameter values for the chosen config</source>
        <translation>数据中没有所选配置的参数值</translation>
    </message>
    <message>
        <source>the database lacks the names of some kernels, so they go by their numbers</source>
        <translation>数据库缺少部分内核的名称，因此以编号表示</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>the default (%1) has no usable result in %2</source>
        <translation>默认配置（%1）在以下用例中没有可用结果：%2</translation>
    </message>
    <message>
        <source>the default for '%1' was not used: %2</source>
        <translation>未使用 '%1' 的默认配置：%2</translation>
    </message>
    <message>
        <source>the defaults have no entry for %1</source>
        <translation>默认配置中没有 %1 的条目</translation>
    </message>
    <message>
        <source>the device has %1 compute units where the %2 has %3, so the compute roofs are scaled</source>
        <translation>此设备有 %1 个计算单元，而 %2 有 %3 个，因此算力上限已按比例缩放</translation>
    </message>
    <message>
        <source>the device is taken to be the %1, but may be the %2</source>
        <translation>设备被认定为 %1，但也可能是 %2</translation>
    </message>
    <message>
        <source>the device is taken to be the %1, by its architecture and size alone</source>
        <translation>仅根据架构和规模，设备被认定为 %1</translation>
    </message>
    <message>
        <source>the device table (%1, rated)</source>
        <translation>设备表（%1，标称值）</translation>
    </message>
    <message>
        <source>the device table has no '%1'</source>
        <translation>设备表中没有 '%1'</translation>
    </message>
    <message>
        <source>the device's timer keeps giving no usable reading</source>
        <translation>设备的计时器一直给不出可用的读数</translation>
    </message>
    <message>
        <source>the devices that measured this sweep differ in speed by up to %1%</source>
        <translation>测量此扫描的各设备速度相差最多 %1%</translation>
    </message>
    <message>
        <source>the earlier results have too few runs to match the devices' speeds to, so new results may be on another scale</source>
        <translation>先前结果的运行次数太少，无法据此校准各设备的速度，因此新结果的尺度可能不同</translation>
    </message>
    <message>
        <source>the energy of some configs is unknown: the sensor gave too few readings (raise --energy-seconds), or restoring "inout" buffers took far more than the kernel</source>
        <translation>部分配置的能耗未知：传感器读数太少（请增大 --energy-seconds），或恢复 "inout" 缓冲区的耗时远超内核</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>the file describes no kernel; fill in "kernel", "launch" and "arguments"</source>
        <translation>文件未描述内核；请填写 "kernel"、"launch" 和 "arguments"</translation>
    </message>
    <message>
        <source>the file gives %1 for %2</source>
        <translation>文件给出的 %2 为 %1</translation>
    </message>
    <message>
        <source>the file gives no figure for %1</source>
        <translation>文件未给出 %1 的数据</translation>
    </message>
    <message>
        <source>the file has no default that lies in its space; add a "default" to get speedups over it</source>
        <translation>文件没有位于其空间内的默认配置；添加 "default" 即可得到相对它的加速比</translation>
    </message>
    <message>
        <source>the file has no gpu__time_duration.sum, so durations are elapsed cycles over the clock</source>
        <translation>文件中没有 gpu__time_duration.sum，因此耗时由经过的周期数除以频率得出</translation>
    </message>
    <message>
        <source>the file lists no arguments; add the kernel's</source>
        <translation>文件未列出实参；请添加内核的实参</translation>
    </message>
    <message>
        <source>the file lists the same launches again, as runs that were appended do, and all of them count</source>
        <translation>文件重复列出了相同的启动（追加写入的多次运行就会如此），它们全部被计入</translation>
    </message>
    <message>
        <source>the file says %1, but %2 is used, as given</source>
        <translation>文件中为 %1，但按您的指定使用 %2</translation>
    </message>
    <message>
        <source>the file stops right after '%1', its column's shortest number</source>
        <translation>文件紧接着 '%1' 结束，而它是该列最短的数</translation>
    </message>
    <message>
        <source>the file was cut short; its complete records were read</source>
        <translation>文件被截断；已读取其中完整的记录</translation>
    </message>
    <message>
        <source>the files were merged as repeats instead of compared, as one cannot be read alone: %1</source>
        <translation>这些文件被合并为重复测量而未作比较，因为其中一个无法单独读取：%1</translation>
    </message>
    <message>
        <source>the files with '%1' have no metric in common, so only some can be ranked</source>
        <translation>含 '%1' 的文件没有共同的指标，因此只有部分可以排名</translation>
    </message>
    <message>
        <source>the filters leave nothing to measure</source>
        <translation>筛选后没有可测量的内容</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>the gain over the default is within noise: %1 to %2</source>
        <translation>相对默认配置的提升在噪声范围之内：%1 至 %2</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>the highest value lies below the lowest; give the lowest first</source>
        <translation>最大值小于最小值；请先写最小值</translation>
    </message>
    <message>
        <source>the host back end needs a C++ compiler</source>
        <translation>主机后端需要 C++ 编译器</translation>
    </message>
    <message>
        <source>the host cannot launch this: %1</source>
        <translation>主机无法启动：%1</translation>
    </message>
    <message>
        <source>the host ran out of memory</source>
        <translation>主机内存耗尽</translation>
    </message>
    <message>
        <source>the job is waiting in the queue</source>
        <translation>作业正在队列中等待</translation>
    </message>
    <message>
        <source>the kernel changed %1, whose role is "in"</source>
        <translation>内核修改了 %1，而它的角色是 "in"</translation>
    </message>
    <message>
        <source>the kernel is written in %1, and gridtune compiles HIP and CUDA only</source>
        <translation>该内核是用 %1 编写的，而 gridtune 只编译 HIP 和 CUDA</translation>
    </message>
    <message>
        <source>the kernel wrote before the start of %1: to element %2 of %3</source>
        <translation>内核写到了 %1 的开头之前：写入元素 %2，而共有 %3 个</translation>
    </message>
    <message>
        <source>the kernel wrote past its %1 bytes of dynamic shared memory</source>
        <translation>内核的写入超出了其 %1 字节的动态共享内存</translation>
    </message>
    <message>
        <source>the kernel wrote past the end of %1: to element %2 of %3</source>
        <translation>内核写到了 %1 的末尾之后：写入元素 %2，而共有 %3 个</translation>
    </message>
    <message>
        <source>the kernel's library lacks %1</source>
        <translation>内核的库缺少 %1</translation>
    </message>
    <message>
        <source>the key %1 is already on line %2; remove one of the two</source>
        <translation>键 %1 已出现在第 %2 行；请删除其中一个</translation>
    </message>
    <message>
        <source>the key %1 is missing; add it, as in "%2": %3</source>
        <translation>缺少键 %1；请添加，例如 "%2": %3</translation>
    </message>
    <message>
        <source>the last wave goes from %1 idle (of %2) to %3 (of %4)</source>
        <translation>末尾波次的空闲比例从 %1（共 %2）变为 %3（共 %4 个）</translation>
    </message>
    <message>
        <source>the lead is within noise: %1 cannot be told from the winner</source>
        <translation>领先在噪声范围之内：%1与胜出者无法区分</translation>
    </message>
    <message>
        <source>the login was refused</source>
        <translation>登录被拒绝</translation>
    </message>
    <message>
        <source>the lowest and the highest value, such as [0, "n - 1"]</source>
        <translation>最小值和最大值，例如 [0, "n - 1"]</translation>
    </message>
    <message>
        <source>the machine cannot be reached</source>
        <translation>无法连接到该机器</translation>
    </message>
    <message>
        <source>the machine's host key is not known, or has changed</source>
        <translation>该机器的主机密钥未知或已更改</translation>
    </message>
    <message>
        <source>the matrix cores did integer work (SQ_INSTS_VALU_MFMA_MOPS_I8), which is no part of the flops</source>
        <translation>矩阵核心执行了整数运算（SQ_INSTS_VALU_MFMA_MOPS_I8），不计入浮点运算数</translation>
    </message>
    <message>
        <source>the matrix cores worked in %1 launch, but their operations were not counted, so the flops are a lower bound</source>
        <translation>矩阵核心在 %1 次启动中参与了运算，但其运算未被统计，因此浮点运算数只是下界</translation>
    </message>
    <message>
        <source>the matrix cores worked in %1 launches, but their operations were not counted, so the flops are a lower bound</source>
        <translation>矩阵核心在 %1 次启动中参与了运算，但其运算未被统计，因此浮点运算数只是下界</translation>
    </message>
    <message>
        <source>the metric</source>
        <translation>该指标</translation>
    </message>
    <message>
        <source>the metrics in this file are of other launches than its times, and were left out</source>
        <translation>此文件中的指标与时间不属于相同的启动，已被略去</translation>
    </message>
    <message>
        <source>the name %1 is used twice; rename one of the two</source>
        <translation>名称 %1 使用了两次；请重命名其中一个</translation>
    </message>
    <message>
        <source>the only case</source>
        <translation>唯一的用例</translation>
    </message>
    <message>
        <source>the passes did not make the same launches</source>
        <translation>各轮采集的启动不一致</translation>
    </message>
    <message>
        <source>the path of a .npy file</source>
        <translation> .npy 文件的路径</translation>
    </message>
    <message>
        <source>the peaks that you gave</source>
        <translation>您给出的峰值</translation>
    </message>
    <message>
        <source>the pick</source>
        <translation>采用的配置</translation>
    </message>
    <message>
        <source>the pick (%1) %2, and still wins over the policy</source>
        <translation>采用的配置（%1）%2，但仍优先于策略</translation>
    </message>
    <message>
        <source>the profiler failed: %1</source>
        <translation>剖析器失败：%1</translation>
    </message>
    <message>
        <source>the profiler said: %1</source>
        <translation>剖析器的输出：%1</translation>
    </message>
    <message>
        <source>the range from %1 to %2 is empty; change "from" or "to"</source>
        <translation>从 %1 到 %2 的范围为空；请更改 "from" 或 "to"</translation>
    </message>
    <message>
        <source>the record that starts here is longer than 256 MiB</source>
        <translation>从这里开始的记录超过 256 MiB</translation>
    </message>
    <message>
        <source>the reference changes no "out" or "inout" argument, so agreeing with it shows nothing</source>
        <translation>参考没有修改任何 "out" 或 "inout" 实参，因此与它一致说明不了任何问题</translation>
    </message>
    <message>
        <source>the reference config (%1)</source>
        <translation>参考配置（%1）</translation>
    </message>
    <message>
        <source>the reference kernel</source>
        <translation>参考内核</translation>
    </message>
    <message>
        <source>the reference kernel failed on this config's arguments: %1</source>
        <translation>参考内核使用此配置的实参时失败：%1</translation>
    </message>
    <message>
        <source>the reference's output %1 holds NaN, where agreeing shows little</source>
        <translation>参考的输出 %1 含有 NaN，这些位置上的一致说明不了什么</translation>
    </message>
    <message>
        <source>the result is not a real number</source>
        <translation>结果不是实数</translation>
    </message>
    <message>
        <source>the result overflows 64 bits</source>
        <translation>结果超出 64 位</translation>
    </message>
    <message>
        <source>the result overflows a double</source>
        <translation>结果超出 double 的范围</translation>
    </message>
    <message>
        <source>the rocrand style holds a block_size and a grid_size, both positive integers, and nothing else, but %1 has %2</source>
        <translation>rocrand 样式只能包含 block_size 和 grid_size，且都须为正整数，但 %1 有 %2</translation>
    </message>
    <message>
        <source>the rule '%1' %2</source>
        <translation>规则 '%1' %2</translation>
    </message>
    <message>
        <source>the rule '%1' names no kernel: none matches, or an earlier rule takes them all</source>
        <translation>规则 '%1' 未作用于任何内核：没有匹配项，或已全部被前面的规则匹配</translation>
    </message>
    <message>
        <source>the same %1 and %2</source>
        <translation>%1 和 %2 不变</translation>
    </message>
    <message>
        <source>the saved pick (%1) is no longer in the spec, and is not used</source>
        <translation>保存的已采用配置（%1）已不在规格中，不再使用</translation>
    </message>
    <message>
        <source>the second</source>
        <translation>第二个</translation>
    </message>
    <message>
        <source>the sides come from specs with different names, and were matched all the same</source>
        <translation>各方来自名称不同的规格，但仍进行了匹配</translation>
    </message>
    <message>
        <source>the sides disagree on whether higher or lower is better for '%1', as %2 shows</source>
        <translation>各方对 '%1' 是越高越好还是越低越好不一致，见 %2</translation>
    </message>
    <message>
        <source>the sides do not all have a metric '%1'</source>
        <translation>并非各方都有指标 '%1'</translation>
    </message>
    <message>
        <source>the sides have no metric in common</source>
        <translation>各方没有共同的指标</translation>
    </message>
    <message>
        <source>the sides have no row in common: %1</source>
        <translation>各方没有共同的行：%1</translation>
    </message>
    <message>
        <source>the sides were measured under different conditions (%1), so a speedup is not the code's alone</source>
        <translation>各方的测量条件不同（%1），因此加速比并非完全来自代码</translation>
    </message>
    <message>
        <source>the size or type of %1 depends on the config, so it was not compared</source>
        <translation>%1 的大小或类型取决于配置，因此未作比较</translation>
    </message>
    <message>
        <source>the space is too large to enumerate, and no config that was drawn from it passes the constraints in every case; give a "default", or loosen them</source>
        <translation>空间太大，无法枚举，且从中抽取的配置都不能在每个用例中满足约束；请给出 "default"，或放宽约束</translation>
    </message>
    <message>
        <source>the space is too large to enumerate: it has %1 combinations, and at most %2 may pass the constraints; search it with a budget, list fewer values, or add constraints that use few parameters each</source>
        <translation>空间太大，无法枚举：共有 %1 种组合，而满足约束的最多只能有 %2 种；请设定预算进行搜索、减少取值，或添加各自只涉及少数参数的约束</translation>
    </message>
    <message>
        <source>the spec has no parameter '%1'</source>
        <translation>规格中没有参数 '%1'</translation>
    </message>
    <message>
        <source>the struct's name</source>
        <translation>结构体的名称</translation>
    </message>
    <message>
        <source>the sweep moved from %1 to %2, and their speeds were not matched</source>
        <translation>扫描从 %1 转到了 %2，两者的速度未经校准</translation>
    </message>
    <message>
        <source>the table ends early</source>
        <translation>表格提前结束</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>the tensor cores worked in %1 launch, but their operations were not counted, so the flops are a lower bound</source>
        <translation>张量核心在 %1 次启动中参与了运算，但其运算未被统计，因此浮点运算数只是下界</translation>
    </message>
    <message>
        <source>the tensor cores worked in %1 launches, but their operations were not counted, so the flops are a lower bound</source>
        <translation>张量核心在 %1 次启动中参与了运算，但其运算未被统计，因此浮点运算数只是下界</translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation>文本 %1</translation>
    </message>
    <message>
        <source>the text from line %1 on follows the JSON document, and was not read</source>
        <translation>从第 %1 行起的文本位于 JSON 文档之后，未被读取</translation>
    </message>
    <message>
        <source>the texts and expressions of a spec may hold at most 2 MiB in all; shorten them</source>
        <translation>规格中的文本和表达式总共不得超过 2 MiB；请将其缩短</translation>
    </message>
    <message>
        <source>the value %1 is listed twice; remove one of the two</source>
        <translation>值 %1 出现了两次；请删除其中一个</translation>
    </message>
    <message>
        <source>the winner is on the edge of the swept range, and a better one may lie beyond: %1</source>
        <translation>胜出者位于扫描范围的边缘，范围之外可能有更好的配置：%1</translation>
    </message>
    <message>
        <source>the worker (%1)</source>
        <translation>工作进程（%1）</translation>
    </message>
    <message>
        <source>the worker (%1) %2 before its greeting</source>
        <translation>工作进程（%1）在发出问候之前%2</translation>
    </message>
    <message>
        <source>the worker could not read the command's files</source>
        <translation>工作进程无法读取该命令的文件</translation>
    </message>
    <message>
        <source>the worker ended with %1</source>
        <translation>工作进程已结束：%1</translation>
    </message>
    <message>
        <source>the worker gave no answer in %1 s</source>
        <translation>工作进程在 %1 秒内没有响应</translation>
    </message>
    <message>
        <source>the worker has ended</source>
        <translation>工作进程已结束</translation>
    </message>
    <message>
        <source>the zip archive is damaged</source>
        <translation>zip 压缩包已损坏</translation>
    </message>
    <message>
        <source>there are %1 Poisson lambdas: each is a case of its own in the mean</source>
        <translation>共有 %1 个泊松 lambda：每个都作为单独的用例计入平均值</translation>
    </message>
    <message>
        <source>there is %1</source>
        <translation>现有 %1</translation>
    </message>
    <message>
        <source>there is no /dev/kfd, so the amdgpu driver is not loaded or this container was not given it</source>
        <translation>没有 /dev/kfd，说明未加载 amdgpu 驱动，或此容器未获得该设备</translation>
    </message>
    <message>
        <source>there is no back end '%1'</source>
        <translation>没有后端 '%1'</translation>
    </message>
    <message>
        <source>there is no device %1 (%2)</source>
        <translation>没有设备 %1（%2）</translation>
    </message>
    <message>
        <source>there is no device %1, only %2; 'gridtune devices' lists them</source>
        <translation>没有设备 %1，只有 %2；'gridtune devices' 可列出设备</translation>
    </message>
    <message>
        <source>there is no device (%1)</source>
        <translation>没有设备（%1）</translation>
    </message>
    <message>
        <source>there is no example '%1'</source>
        <translation>没有示例 '%1'</translation>
    </message>
    <message>
        <source>there is no file %1; correct the kernel's "source"</source>
        <translation>没有文件 %1；请更正内核的 "source"</translation>
    </message>
    <message>
        <source>there is no file %1; paths are relative to the spec</source>
        <translation>没有文件 %1；路径是相对于规格的</translation>
    </message>
    <message>
        <source>there is no folder %1 to run in</source>
        <translation>用于运行的文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>there is no gridtune at %1 on that machine</source>
        <translation>那台机器的 %1 处没有 gridtune</translation>
    </message>
    <message>
        <source>there is no metric '%1'</source>
        <translation>没有指标 '%1'</translation>
    </message>
    <message>
        <source>there is no program '%1' in %2</source>
        <translation>%2 中没有程序 '%1'</translation>
    </message>
    <message>
        <source>there is no program '%1' on PATH</source>
        <translation>PATH 中没有程序 '%1'</translation>
    </message>
    <message>
        <source>there is no strategy '%1'</source>
        <translation>没有搜索策略 '%1'</translation>
    </message>
    <message>
        <source>there is no study or benchmark result to load</source>
        <translation>没有可加载的研究或基准测试结果</translation>
    </message>
    <message>
        <source>there is no value for %1; a default needs one for every parameter</source>
        <translation>没有 %1 的值；默认配置需要给出每个参数的值</translation>
    </message>
    <message>
        <source>there is only one side here</source>
        <translation>这里只有一方</translation>
    </message>
    <message>
        <source>these are CPU timings, which say nothing about a GPU</source>
        <translation>这些是 CPU 计时，不能说明 GPU 上的情况</translation>
    </message>
    <message>
        <source>this belongs in the struct's fields; move it there</source>
        <translation>此项应位于结构体的字段中；请移到那里</translation>
    </message>
    <message>
        <source>this build of gridtune lacks %1</source>
        <translation>此 gridtune 构建缺少 %1</translation>
    </message>
    <message>
        <source>this case has no field %1; add it to the case</source>
        <translation>此用例没有字段 %1；请将其加入用例</translation>
    </message>
    <message>
        <source>this case is listed twice; remove one of the two</source>
        <translation>此用例出现了两次；请删除其中一个</translation>
    </message>
    <message>
        <source>this comment is never closed; add '*/'</source>
        <translation>此注释未闭合；请加上 '*/'</translation>
    </message>
    <message>
        <source>this expression is too long; split it up</source>
        <translation>此表达式太长；请拆分</translation>
    </message>
    <message>
        <source>this file fits several runs, so it was joined to none</source>
        <translation>此文件与多次运行都匹配，因此未并入任何一次</translation>
    </message>
    <message>
        <source>this has too many values for a spec; put data in a .npy file</source>
        <translation>对规格而言，此处的值太多；请将数据放入 .npy 文件</translation>
    </message>
    <message>
        <source>this holds %1, but '%2' needs %3; change the count or the data</source>
        <translation>这里有 %1，但 '%2' 需要 %3 个；请更改数量或数据</translation>
    </message>
    <message>
        <source>this is %1, but must be at least %2</source>
        <translation>此值为 %1，但必须至少为 %2</translation>
    </message>
    <message>
        <source>this is %1, which is too large for any device</source>
        <translation>此值为 %1，对任何设备都太大</translation>
    </message>
    <message>
        <source>this is a T1 file; 'gridtune init' turns it into a spec</source>
        <translation>这是 T1 文件；'gridtune init' 可将其转换为规格</translation>
    </message>
    <message>
        <source>this is a dry run: it lists its points, but measured none</source>
        <translation>这是一次空运行：它列出了各个点，但均未测量</translation>
    </message>
    <message>
        <source>this is nested too deeply for a spec</source>
        <translation>对规格而言，此处嵌套过深</translation>
    </message>
    <message>
        <source>this is nested too deeply; simplify it</source>
        <translation>此处嵌套过深；请简化</translation>
    </message>
    <message>
        <source>this is no regular expression of RE2's syntax: %1</source>
        <translation>这不是 RE2 语法的正则表达式：%1</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>this label has no %1, which another has; give it a value here too</source>
        <translation>此标签缺少另一个标签具有的 %1；请在这里也给出它的值</translation>
    </message>
    <message>
        <source>this list is empty; give at least one value</source>
        <translation>此列表为空；请至少给出一个值</translation>
    </message>
    <message>
        <source>this may name a header, and takes too many values to look for all of them</source>
        <translation>此处可能指定了头文件，但取值太多，无法逐一查找</translation>
    </message>
    <message>
        <source>this must be above 1</source>
        <translation>此值必须大于 1</translation>
    </message>
    <message>
        <source>this must be one line, without control characters</source>
        <translation>此处必须是单行文本，且不含控制字符</translation>
    </message>
    <message>
        <source>this must not be 0</source>
        <translation>此值不能为 0</translation>
    </message>
    <message>
        <source>this must not be negative</source>
        <translation>此值不能为负</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>此引号未闭合</translation>
    </message>
    <message>
        <source>this ran on %1, but the %2 is %3</source>
        <translation>这是在 %1 上运行的，而 %2 是 %3</translation>
    </message>
    <message>
        <source>this range has %1 values, too many to enumerate; use a larger "step", or "times"</source>
        <translation>此范围有 %1 个值，多到无法枚举；请使用更大的 "step"，或改用 "times"</translation>
    </message>
    <message>
        <source>this rocpd database is damaged, or of a version that gridtune does not know (%1)</source>
        <translation>此 rocpd 数据库已损坏，或其版本不为 gridtune 所知（%1）</translation>
    </message>
    <message>
        <source>this row has %1, but the table has %2</source>
        <translation>此行有 %1，而表格有 %2</translation>
    </message>
    <message>
        <source>this row has %1, but there are %2</source>
        <translation>此行有 %1，但共有 %2</translation>
    </message>
    <message>
        <source>this row has more cells than the header has names</source>
        <translation>此行的单元格数多于表头的名称数</translation>
    </message>
    <message>
        <source>this row has more than a million fields</source>
        <translation>此行的字段超过一百万个</translation>
    </message>
    <message>
        <source>this space is too large to list, so give a value for every parameter</source>
        <translation>此空间太大，无法列举，因此请为每个参数给出一个值</translation>
    </message>
    <message>
        <source>this spec is of version %1, and this gridtune reads version 1; use a newer gridtune</source>
        <translation>此规格的版本为 %1，而此 gridtune 只能读取第 1 版；请使用更新的 gridtune</translation>
    </message>
    <message>
        <source>this spec times a program, so there is no kernel to compile</source>
        <translation>此规格用于为程序计时，因此没有可编译的内核</translation>
    </message>
    <message>
        <source>this study is damaged or incomplete (%1)</source>
        <translation>此研究已损坏或不完整（%1）</translation>
    </message>
    <message>
        <source>this summary lists kernels by NVTX range, so launches in no range are missing, and those in several may count more than once</source>
        <translation>此汇总按 NVTX 区间列出内核，因此不在任何区间内的启动被遗漏，位于多个区间的启动可能被重复计算</translation>
    </message>
    <message>
        <source>this system cannot convert from %1</source>
        <translation>此系统无法从 %1 转换</translation>
    </message>
    <message>
        <source>this takes too long to work out, so write the values out</source>
        <translation>计算耗时过长，请直接写出各个值</translation>
    </message>
    <message>
        <source>this text holds a null character; remove it</source>
        <translation>此文本含有空字符；请删除</translation>
    </message>
    <message>
        <source>this text is not closed on its line; add '"'</source>
        <translation>此文本在本行内未闭合；请加上 '"'</translation>
    </message>
    <message>
        <source>this text is not valid JSON; write a backslash as \\ and a tab as \t, and save the file as UTF-8</source>
        <translation>此文本不是有效的 JSON；反斜杠请写成 \\，制表符请写成 \t，并将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>thread block clusters</source>
        <translation>线程块簇</translation>
    </message>
    <message>
        <source>threads an SM</source>
        <translation>个线程/SM</translation>
    </message>
    <message>
        <source>threads per block</source>
        <translation>每线程块线程数</translation>
    </message>
    <message>
        <source>throttled on %1</source>
        <translation>%1 上发生降频</translation>
    </message>
    <message>
        <source>throughput needs each launch's size and theoretical occupancy</source>
        <translation>计算吞吐量需要每次启动的规模和理论占用率</translation>
    </message>
    <message>
        <source>throughput needs the number of SMs, which the file lacks</source>
        <translation>计算吞吐量需要 SM 数量，而文件中没有</translation>
    </message>
    <message>
        <source>throughput needs the threads of one SM, which the file lacks</source>
        <translation>计算吞吐量需要每个 SM 的线程数，而文件中没有</translation>
    </message>
    <message>
        <source>times out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>timestamps have lost digits, as in a spreadsheet, so their launches' durations are unknown</source>
        <translation>时间戳丢失了位数（电子表格常会如此），因此相应启动的耗时未知</translation>
    </message>
    <message>
        <source>timings drifted since an earlier run: the same config now measures %1 times what it did then</source>
        <translation>计时相对之前的运行发生了漂移：同一配置现在的测量值是当时的 %1 倍</translation>
    </message>
    <message>
        <source>timings drifted: measured again along the way, the same config took up to %1% less time than at first</source>
        <translation>计时发生了漂移：期间复测时，同一配置的耗时比最初最多减少了 %1%</translation>
    </message>
    <message>
        <source>timings drifted: measured again along the way, the same config took up to %1% more time than at first</source>
        <translation>计时发生了漂移：期间复测时，同一配置的耗时比最初最多增加了 %1%</translation>
    </message>
    <message>
        <source>to use the value of %1, write "{%2}"</source>
        <translation>要使用 %1 的值，请写 "{%2}"</translation>
    </message>
    <message>
        <source>too few bytes were given for argument</source>
        <translation>字节数不足的实参：</translation>
    </message>
    <message>
        <source>took '%1' for the time, though it could be '%2'</source>
        <translation>已将 '%1' 作为时间，但也可能是 '%2'</translation>
    </message>
    <message>
        <source>totals by kind of event</source>
        <translation>按事件类型的总计</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation> true 或 false</translation>
    </message>
    <message>
        <source>two sweeps of %1 have the same target, so they cannot share a study</source>
        <translation>%1 的两次扫描目标相同，因此不能放在同一个研究中</translation>
    </message>
    <message>
        <source>unknown compiler %1</source>
        <translation>未知的编译器 %1</translation>
    </message>
    <message>
        <source>unknown fill %1</source>
        <translation>未知的填充方式 %1</translation>
    </message>
    <message>
        <source>unknown function %1</source>
        <translation>未知的函数 %1</translation>
    </message>
    <message>
        <source>unknown kernel %1</source>
        <translation>未知的内核 %1</translation>
    </message>
    <message>
        <source>unknown key "%1"</source>
        <translation>未知的键 "%1"</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>未知的键 %1</translation>
    </message>
    <message>
        <source>unknown kind of message</source>
        <translation>未知的消息类型</translation>
    </message>
    <message>
        <source>unknown name %1</source>
        <translation>未知的名称 %1</translation>
    </message>
    <message>
        <source>unknown placeholder %1</source>
        <translation>未知的占位符 %1</translation>
    </message>
    <message>
        <source>unknown role %1</source>
        <translation>未知的角色 %1</translation>
    </message>
    <message>
        <source>unknown type %1</source>
        <translation>未知的类型 %1</translation>
    </message>
    <message>
        <source>unpacks to more than 400 times its size</source>
        <translation>解压后超过原大小的 400 倍</translation>
    </message>
    <message>
        <source>use '//' or ceil_div, or a floating type</source>
        <translation>请使用 '//'、ceil_div 或浮点类型</translation>
    </message>
    <message>
        <source>use one of: %1</source>
        <translation>请使用以下之一：%1</translation>
    </message>
    <message>
        <source>was written by a newer gridtune (study format %1; this one reads up to %2), and was left as it is</source>
        <translation>由更新的 gridtune 写出（研究格式 %1；本程序最高支持 %2），已保持原样</translation>
    </message>
    <message>
        <source>what is passed by value cannot be an output; make it a buffer with "count": 1</source>
        <translation>按值传递的内容不能作为输出；请改为 "count": 1 的缓冲区</translation>
    </message>
    <message>
        <source>where the default has no result, the chosen config falls to %1 of the case's best: %2</source>
        <translation>在默认配置没有结果的用例中，选出的配置降至该用例最佳配置的 %1：%2</translation>
    </message>
    <message>
        <source>with %1: %2</source>
        <translation>当 %1 时：%2</translation>
    </message>
    <message>
        <source>worse in %1</source>
        <translation>更差（%1）</translation>
    </message>
    <message>
        <source>you may not open /dev/kfd; join its group, which is usually 'render'</source>
        <translation>您无权打开 /dev/kfd；请加入它所属的组，通常是 'render'</translation>
    </message>
    <message>
        <source>your device table (%1)</source>
        <translation>您的设备表（%1）</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>采用的配置</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>What sweeps and compilers report appears here.</source>
        <translation>扫描和编译器的输出显示在这里。</translation>
    </message>
</context>
<context>
    <name>ExploreCanvas</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>CPU timings.</source>
        <translation>CPU 计时。</translation>
    </message>
    <message>
        <source>Filtered.</source>
        <translation>已筛选。</translation>
    </message>
</context>
<context>
    <name>FigurePicture</name>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 CUs</source>
        <translation>%1 个 CU</translation>
    </message>
    <message>
        <source>%1 SMs</source>
        <translation>%1 个 SM</translation>
    </message>
    <message>
        <source>%1 WGPs</source>
        <translation>%1 个 WGP</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 核</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1% as fast as the best</source>
        <translation>速度为最佳的 %1%</translation>
    </message>
    <message>
        <source>%1% as good as the best</source>
        <translation>达到最佳的 %1%</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1× (%2 to %3)</source>
        <translation>%1×（%2 至 %3）</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>no parameters</source>
        <translation>无参数</translation>
    </message>
    <message>
        <source>over each case's best</source>
        <translation>相对各用例的最佳配置</translation>
    </message>
    <message>
        <source>over the best config</source>
        <translation>相对最佳配置</translation>
    </message>
    <message>
        <source>over the default</source>
        <translation>相对默认配置</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>已采用</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>与最佳并列</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>HeatmapCanvas</name>
    <message>
        <source>Heatmap cells</source>
        <translation>热力图单元格</translation>
    </message>
    <message>
        <source>Nothing passes the filter and the fixed values.</source>
        <translation>没有同时符合筛选条件和固定值的配置。</translation>
    </message>
    <message>
        <source>This sweep has no configs yet.</source>
        <translation>此扫描还没有配置。</translation>
    </message>
</context>
<context>
    <name>HeatmapLayout</name>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>excluded or not planned</source>
        <translation>已排除或未计划</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>faint: its cell shows another config</source>
        <translation>浅色：其单元格显示的是另一个配置</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>pick</source>
        <translation>已采用</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>与最佳并列</translation>
    </message>
</context>
<context>
    <name>HeatmapPainter</name>
    <message>
        <source>CPU timings</source>
        <translation>CPU 计时</translation>
    </message>
    <message>
        <source>Not all %1 facets fit this picture.</source>
        <translation>此图片容纳不下全部 %1 个分面。</translation>
    </message>
</context>
<context>
    <name>HeatmapScene</name>
    <message>
        <source>%1
excluded: no config here is part of the sweep, or passes the filter</source>
        <translation>%1
已排除：这里没有属于此扫描或通过筛选的配置</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 over each case's best, so at most 1.</source>
        <translation>相对各用例最佳配置的%1，因此最大为 1。</translation>
    </message>
    <message>
        <source>%1 over the best config, so at most 1.</source>
        <translation>相对最佳配置的%1，因此最大为 1。</translation>
    </message>
    <message>
        <source>%1 over the default (%2).</source>
        <translation>相对默认配置（%2）的%1。</translation>
    </message>
    <message>
        <source>%1, and its multiple of %2</source>
        <translation>%1 及其倍数（1× = %2）</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>A filter hides some values.</source>
        <translation>筛选条件隐藏了部分取值。</translation>
    </message>
    <message>
        <source>Bold text is %1.</source>
        <translation>粗体文字是%1。</translation>
    </message>
    <message>
        <source>Cells give %1.</source>
        <translation>单元格显示%1。</translation>
    </message>
    <message>
        <source>Cells give %1; higher is better.</source>
        <translation>单元格显示%1；越高越好。</translation>
    </message>
    <message>
        <source>Cells give %1; lower is better.</source>
        <translation>单元格显示%1；越低越好。</translation>
    </message>
    <message>
        <source>Colour is the ratio to each case's best.</source>
        <translation>颜色表示与各用例最佳配置的比值。</translation>
    </message>
    <message>
        <source>Colour is the theoretical occupancy, and cells name its cap.</source>
        <translation>颜色表示理论占用率，单元格标明其限制因素。</translation>
    </message>
    <message>
        <source>Each cell is the best config over %1.</source>
        <translation>每个单元格是在 %1 的各取值中最佳的配置。</translation>
    </message>
    <message>
        <source>Each cell is the config with the best mean over %1.</source>
        <translation>每个单元格是在 %1 的各取值中平均最佳的配置。</translation>
    </message>
    <message>
        <source>Each cell is the config with the highest occupancy over %1.</source>
        <translation>每个单元格是在 %1 的各取值中占用率最高的配置。</translation>
    </message>
    <message>
        <source>Fixed: %1.</source>
        <translation>固定：%1。</translation>
    </message>
    <message>
        <source>Over all cases, the overlay is the worst case's.</source>
        <translation>汇总所有用例时，叠加数据取最差的用例。</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Speedup in %1</source>
        <translation>%1 的加速比</translation>
    </message>
    <message>
        <source>all %1 cases</source>
        <translation>全部 %1 个用例</translation>
    </message>
    <message>
        <source>best in this case</source>
        <translation>此用例中最佳</translation>
    </message>
    <message>
        <source>mean of %1 of %2 cases</source>
        <translation>%2 个用例中 %1 个的平均</translation>
    </message>
    <message>
        <source>mean of all %1 cases</source>
        <translation>全部 %1 个用例的平均</translation>
    </message>
    <message>
        <source>mean speedup %1 %2</source>
        <translation>平均加速比 %1，%2</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>no mean: it has a speedup in %1 of %2 cases</source>
        <translation>无平均值：%2 个用例中只有 %1 个有加速比</translation>
    </message>
    <message>
        <source>no parameters</source>
        <translation>无参数</translation>
    </message>
    <message>
        <source>no speedup: the baseline or this config has no figure here</source>
        <translation>无加速比：基准或此配置在这里没有数据</translation>
    </message>
    <message>
        <source>no usable %1</source>
        <translation>没有可用的%1</translation>
    </message>
    <message>
        <source>noisy</source>
        <translation>噪声大</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>over all cases: %1</source>
        <translation>所有用例：%1</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>samples: %1</source>
        <translation>样本数：%1</translation>
    </message>
    <message>
        <source>speedup %1 %2</source>
        <translation>加速比 %1，%2</translation>
    </message>
    <message>
        <source>stands for %1 configs, as the best measured</source>
        <translation>代表 %1 个配置，取其中测得最佳的</translation>
    </message>
    <message>
        <source>stands for %1 configs, as the one with the highest occupancy</source>
        <translation>代表 %1 个配置，取其中占用率最高的</translation>
    </message>
    <message>
        <source>the default is another of them</source>
        <translation>默认配置是其中另一个</translation>
    </message>
    <message>
        <source>the pick is another of them</source>
        <translation>采用的配置是其中另一个</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>tied with the best in this case</source>
        <translation>此用例中与最佳并列</translation>
    </message>
    <message>
        <source>worst case %1×: %2</source>
        <translation>最差用例 %1×：%2</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
</context>
<context>
    <name>ImportanceCanvas</name>
    <message>
        <source>%1
Importance: %2 ± %3
Alone: %4</source>
        <translation>%1
重要性：%2 ± %3
单独作用：%4</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2 / %3）</translation>
    </message>
    <message>
        <source>%1 = %2
%3× over its average value
Working configs measured with it: %4</source>
        <translation>%1 = %2
为各取值平均水平的 %3×
以此取值测得的可用配置：%4</translation>
    </message>
    <message>
        <source>%1 to %2×</source>
        <translation>%1 至 %2×</translation>
    </message>
    <message>
        <source>All these configs are equally fast.</source>
        <translation>这些配置的速度都相同。</translation>
    </message>
    <message>
        <source>Failed configs are left out: %1.</source>
        <translation>未计入的失败配置：%1。</translation>
    </message>
    <message>
        <source>From a model of %1 of the %2 working configs.</source>
        <translation>模型基于 %2 个可用配置中的 %1 个。</translation>
    </message>
    <message>
        <source>From a model of the %1 working configs.</source>
        <translation>模型基于 %1 个可用配置。</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>It explains %1 of the variance in log speedup of configs that it has not seen, so this is a rough guess.</source>
        <translation>对于未见过的配置，它能解释对数加速比方差的 %1，因此这只是粗略估计。</translation>
    </message>
    <message>
        <source>It explains %1 of the variance in log speedup of configs that it has not seen.</source>
        <translation>对于未见过的配置，它能解释对数加速比方差的 %1。</translation>
    </message>
    <message>
        <source>It takes %1 working configs to tell which parameters matter, and %2 are shown.
Measure more:

gridtune sweep SPEC.json -o STUDY.gridtune --budget 200</source>
        <translation>判断哪些参数重要需要 %1 个可用配置，目前显示了 %2 个。
请测量更多：

gridtune sweep SPEC.json -o STUDY.gridtune --budget 200</translation>
    </message>
    <message>
        <source>Main effect: speedup over the average value</source>
        <translation>主效应：相对各取值平均水平的加速比</translation>
    </message>
    <message>
        <source>Parameters joined by + never varied apart.</source>
        <translation>用 + 连接的参数从未单独变化过。</translation>
    </message>
    <message>
        <source>Slow configs weigh most: filter to the fast ones to see what matters among those.</source>
        <translation>慢的配置权重最大：筛选出快的配置，即可看到其中哪些参数重要。</translation>
    </message>
    <message>
        <source>The parameters explain only %1 of the differences between these %2 configs.
Either those are noise, or more configs must be measured.</source>
        <translation>参数只能解释这 %2 个配置之间差异的 %1。
这些差异要么是噪声，要么需要测量更多配置。</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>单独作用</translation>
    </message>
    <message>
        <source>best value on average</source>
        <translation>平均最佳的取值</translation>
    </message>
    <message>
        <source>standard error</source>
        <translation>标准误差</translation>
    </message>
    <message>
        <source>together with others</source>
        <translation>与其他参数共同作用</translation>
    </message>
</context>
<context>
    <name>KernelColumns</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1: the mean of a launch</source>
        <translation>%1：单次启动的平均值</translation>
    </message>
    <message>
        <source>Achieved, weighted by each launch's duration</source>
        <translation>实际值，按各次启动的耗时加权</translation>
    </message>
    <message>
        <source>All its launches together</source>
        <translation>其所有启动的总和</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Blocks of the grid, in the shape that takes the most time</source>
        <translation>网格的线程块数，取耗时最多的形状</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Occ. limit</source>
        <translation>占用率上限</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Of one block</source>
        <translation>每个线程块</translation>
    </message>
    <message>
        <source>Of one launch</source>
        <translation>单次启动</translation>
    </message>
    <message>
        <source>Of the time of all kernels</source>
        <translation>占所有内核时间的比例</translation>
    </message>
    <message>
        <source>Private memory of one thread, as spills use it</source>
        <translation>每个线程的私有内存，寄存器溢出会用到它</translation>
    </message>
    <message>
        <source>Registers of one thread</source>
        <translation>每个线程的寄存器数</translation>
    </message>
    <message>
        <source>Regs</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>暂存内存</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Std dev</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The longest launch</source>
        <translation>最长的一次启动</translation>
    </message>
    <message>
        <source>The shortest launch</source>
        <translation>最短的一次启动</translation>
    </message>
    <message>
        <source>The standard deviation of its launches</source>
        <translation>其各次启动的标准差</translation>
    </message>
    <message>
        <source>Theoretical occupancy: the most that the launch's resources allow</source>
        <translation>理论占用率：该启动的资源用量所允许的最大值</translation>
    </message>
    <message>
        <source>Threads of a block, in the shape that takes the most time</source>
        <translation>每个线程块的线程数，取耗时最多的形状</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>With …, it has other sizes too.</source>
        <translation>带 … 表示还有其他大小。</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>+, -, Home</source>
        <translation>+、-、Home</translation>
    </message>
    <message>
        <source>Add the next one; two are compared</source>
        <translation>加选下一个；选中两个时进行比较</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>取消选中</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go to another case of the heatmap</source>
        <translation>转到热力图的另一个用例</translation>
    </message>
    <message>
        <source>In a view</source>
        <translation>在视图中</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Open the view's menu</source>
        <translation>打开视图的菜单</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>Pick it</source>
        <translation>采用该配置</translation>
    </message>
    <message>
        <source>Search the table</source>
        <translation>搜索表格</translation>
    </message>
    <message>
        <source>Select a config</source>
        <translation>选中一个配置</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Zoom a chart in, out, or to fit</source>
        <translation>放大、缩小图表或使其适应窗口</translation>
    </message>
</context>
<context>
    <name>MedianBarsDrawing</name>
    <message>
        <source>Bars start at zero, with a scale for each row.</source>
        <translation>条形从零开始，每行各有刻度。</translation>
    </message>
    <message>
        <source>Dots are the repeats.</source>
        <translation>圆点为各次重复。</translation>
    </message>
    <message>
        <source>unmatched</source>
        <translation>无对应项</translation>
    </message>
</context>
<context>
    <name>MessageTranslator</name>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>.</source>
        <translation>。</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>: </source>
        <translation>：</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>OverlayText</name>
    <message>
        <source>%1 VGPRs</source>
        <translation>%1 个 VGPR</translation>
    </message>
    <message>
        <source>%1 of LDS</source>
        <translation>%1 LDS</translation>
    </message>
    <message>
        <source>%1 of shared memory</source>
        <translation>%1 共享内存</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 个寄存器</translation>
    </message>
    <message>
        <source>%1 spilled</source>
        <translation>溢出 %1 个</translation>
    </message>
    <message>
        <source>KiB of LDS per block</source>
        <translation>每线程块的 LDS（KiB）</translation>
    </message>
    <message>
        <source>KiB of shared memory per block</source>
        <translation>每线程块的共享内存（KiB）</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>SGPR</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>VGPR</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>VGPRs per thread, AGPRs included</source>
        <translation>每线程 VGPR 数（含 AGPR）</translation>
    </message>
    <message>
        <source>count</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>full</source>
        <translation>满</translation>
    </message>
    <message>
        <source>last wave</source>
        <translation>末尾波次</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>occupancy cap</source>
        <translation>占用率限制</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>registers per thread</source>
        <translation>每线程寄存器数</translation>
    </message>
    <message>
        <source>registers spilled per thread</source>
        <translation>每线程溢出的寄存器数</translation>
    </message>
    <message>
        <source>regs</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>smem</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>寄存器溢出</translation>
    </message>
    <message>
        <source>the idle share of the grid's last wave</source>
        <translation>网格末尾波次的空闲比例</translation>
    </message>
    <message>
        <source>the idle share of the grid's last wave on %1</source>
        <translation>网格末尾波次在 %1 上的空闲比例</translation>
    </message>
    <message>
        <source>theoretical occupancy</source>
        <translation>理论占用率</translation>
    </message>
    <message>
        <source>what caps the theoretical occupancy</source>
        <translation>理论占用率的限制因素</translation>
    </message>
</context>
<context>
    <name>OverviewTile</name>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>%1 of best</source>
        <translation>最佳的 %1</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>block %1, grid %2</source>
        <translation>线程块 %1，网格 %2</translation>
    </message>
    <message>
        <source>it makes a case worse than the default</source>
        <translation>它使某个用例差于默认配置</translation>
    </message>
    <message>
        <source>mean speedup %1 %2</source>
        <translation>平均加速比 %1，%2</translation>
    </message>
    <message>
        <source>no config can be chosen</source>
        <translation>无法选出配置</translation>
    </message>
    <message>
        <source>no mean</source>
        <translation>无平均值</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>最差 %1</translation>
    </message>
    <message>
        <source>worst case %1×: %2</source>
        <translation>最差用例 %1×：%2</translation>
    </message>
</context>
<context>
    <name>ParallelCanvas</name>
    <message>
        <source>%1 are drawn: the best, and an even sample of the rest.</source>
        <translation>绘制了 %1 个：最佳的那些，以及其余配置的均匀抽样。</translation>
    </message>
    <message>
        <source>%1 measured configs.</source>
        <translation>%1 个已测配置。</translation>
    </message>
    <message>
        <source>%1 of %2 measured configs pass.</source>
        <translation>%2 个已测配置中有 %1 个通过筛选。</translation>
    </message>
    <message>
        <source>Drag along an axis to filter every view; click it to undo that. A config that failed is at 0%.</source>
        <translation>沿坐标轴拖动可筛选所有视图；单击该轴即可取消。失败的配置位于 0%。</translation>
    </message>
    <message>
        <source>No config has a result in every case yet.</source>
        <translation>还没有配置在所有用例中都有结果。</translation>
    </message>
    <message>
        <source>No parameter of this sweep varies.</source>
        <translation>此扫描中没有变化的参数。</translation>
    </message>
    <message>
        <source>as good as the best</source>
        <translation>与最佳一样好</translation>
    </message>
    <message>
        <source>filtered out</source>
        <translation>已被筛除</translation>
    </message>
    <message>
        <source>of best</source>
        <translation>相对最佳</translation>
    </message>
</context>
<context>
    <name>ParetoCanvas</name>
    <message>
        <source>%1
%2: %3
%4: %5</source>
        <translation>%1
%2：%3
%4：%5</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, geometric mean of the cases</source>
        <translation>%1，各用例的几何平均</translation>
    </message>
    <message>
        <source>%1, most of any case</source>
        <translation>%1，各用例中的最大值</translation>
    </message>
    <message>
        <source>%1; higher is better</source>
        <translation>%1；越高越好</translation>
    </message>
    <message>
        <source>%1; lower is better</source>
        <translation>%1；越低越好</translation>
    </message>
    <message>
        <source>A Pareto front needs two quantities, and this sweep has only one.
A sweep by gridtune also records each config's registers on a GPU, and each case's time:

gridtune sweep SPEC.json -o STUDY.gridtune</source>
        <translation>帕累托前沿需要两个量，而此扫描只有一个。
gridtune 的扫描还会记录各配置在 GPU 上的寄存器数，以及各用例的时间：

gridtune sweep SPEC.json -o STUDY.gridtune</translation>
    </message>
    <message>
        <source>Left out for lack of a figure above zero: %1.</source>
        <translation>因没有大于零的数值而未显示：%1。</translation>
    </message>
    <message>
        <source>No working config passes the filter and has both %1 and %2.</source>
        <translation>没有既通过筛选又同时具有 %1 和 %2 的可用配置。</translation>
    </message>
    <message>
        <source>On the front: %1 of %2 configs. No other is as good in one quantity and better in the other. Noise is not taken into account.</source>
        <translation>%2 个配置中有 %1 个位于前沿：没有其他配置在一个量上同样好而在另一个量上更好。未考虑噪声。</translation>
    </message>
    <message>
        <source>a config</source>
        <translation>一个配置</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前沿</translation>
    </message>
</context>
<context>
    <name>PeakBarsDrawing</name>
    <message>
        <source>%1% of %2</source>
        <translation>%2 的 %1%</translation>
    </message>
    <message>
        <source>A share of the peak needs a device that is in the device table, and rates of bytes or flops.
Give the spec a "work" entry, or a metric in GB/s or GFLOP/s, or profile with counters.</source>
        <translation>计算峰值占比需要设备表中的设备，以及字节或浮点运算速率。
请在规格中添加 "work" 项或以 GB/s、GFLOP/s 为单位的指标，或者带计数器进行剖析。</translation>
    </message>
    <message>
        <source>Share of each device's peak of bandwidth or arithmetic, whichever is nearer. Peaks: %1.</source>
        <translation>占各设备带宽峰值或算力峰值的比例，取较接近者。峰值来源：%1。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>ProfileRows</name>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Each launch of %1 opens an event</source>
        <translation>%1 的每次启动都开始一个事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Events a second</source>
        <translation>每秒事件数</translation>
    </message>
    <message>
        <source>If the device ran only this kernel, and were kept full</source>
        <translation>假设设备只运行此内核且始终满载</translation>
    </message>
    <message>
        <source>In kernel table</source>
        <translation>在内核表中</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Means for one event</source>
        <translation>单个事件的平均值</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Of all launches, for counts that add up</source>
        <translation>所有启动的总和，适用于可累加的计数</translation>
    </message>
    <message>
        <source>Of one launch</source>
        <translation>单次启动</translation>
    </message>
    <message>
        <source>Over the events</source>
        <translation>各事件之间</translation>
    </message>
    <message>
        <source>Reciprocal throughput</source>
        <translation>吞吐量倒数</translation>
    </message>
    <message>
        <source>Std dev</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The events in which it ran</source>
        <translation>运行过它的事件数</translation>
    </message>
    <message>
        <source>The latency without the idle part of each launch's last wave</source>
        <translation>扣除每次启动末尾波次空闲部分后的延迟</translation>
    </message>
    <message>
        <source>The sum of its durations in one event</source>
        <translation>它在一个事件中的耗时总和</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>all kernels</source>
        <translation>所有内核</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
</context>
<context>
    <name>ProfileWords</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>&lt;0.1%</source>
        <translation>&lt;0.1%</translation>
    </message>
    <message>
        <source>GPU time %1</source>
        <translation>GPU 时间 %1</translation>
    </message>
    <message>
        <source>GPU time at least %1</source>
        <translation>GPU 时间至少 %1</translation>
    </message>
    <message>
        <source>GPU time unknown</source>
        <translation>GPU 时间未知</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>copies and fills %1</source>
        <translation>复制和填充 %1</translation>
    </message>
    <message>
        <source>elapsed %1, with a kernel running for %2</source>
        <translation>历时 %1，其中 %2 有内核在运行</translation>
    </message>
    <message>
        <source>elapsed time unknown</source>
        <translation>总历时未知</translation>
    </message>
    <message>
        <source>kernels: %1</source>
        <translation>内核数：%1</translation>
    </message>
    <message>
        <source>launches: %1</source>
        <translation>启动次数：%1</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1 is unavailable: %2</source>
        <translation>%1 不可用：%2</translation>
    </message>
    <message>
        <source>Choose a Kernel's Source File</source>
        <translation>选择内核的源文件</translation>
    </message>
    <message>
        <source>Choose the Source File of %1</source>
        <translation>选择 %1 的源文件</translation>
    </message>
    <message>
        <source>Host (CPU timings, not a GPU)</source>
        <translation>主机（CPU 计时，非 GPU）</translation>
    </message>
    <message>
        <source>Kernel sources (%1);;All files (*)</source>
        <translation>内核源文件 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>its first device (not tested)</source>
        <translation>其第一个设备（未测试）</translation>
    </message>
</context>
<context>
    <name>RatioMapDrawing</name>
    <message>
        <source>Gain of %1 over %2.</source>
        <translation>%1 相对 %2 的提升。</translation>
    </message>
    <message>
        <source>Gain over %1.</source>
        <translation>相对 %1 的提升。</translation>
    </message>
    <message>
        <source>Speedup of %1 over %2.</source>
        <translation>%1 相对 %2 的加速比。</translation>
    </message>
    <message>
        <source>Speedup over %1.</source>
        <translation>相对 %1 的加速比。</translation>
    </message>
    <message>
        <source>▲ better, ▼ worse, = same, ? unknown and pale. Failures are hatched.</source>
        <translation>▲ 更好，▼ 更差，= 相同，? 未知（浅色）。失败以斜线表示。</translation>
    </message>
    <message>
        <source>▲ faster, ▼ slower, = same, ? unknown and pale. Failures are hatched.</source>
        <translation>▲ 更快，▼ 更慢，= 相同，? 未知（浅色）。失败以斜线表示。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 benchmarks were measured.</source>
        <translation>测量了 %1 个基准测试。</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 项变好</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 项变快</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>%1 kernel</source>
        <translation>%1 个内核</translation>
    </message>
    <message>
        <source>%1 kernels</source>
        <translation>%1 个内核</translation>
    </message>
    <message>
        <source>%1 launch</source>
        <translation>%1 次启动</translation>
    </message>
    <message>
        <source>%1 launches</source>
        <translation>%1 次启动</translation>
    </message>
    <message>
        <source>%1 more are in the chart only.</source>
        <translation>另有 %1 个仅在图中显示。</translation>
    </message>
    <message>
        <source>%1 now failing</source>
        <translation>%1 项转为失败</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 cases have a result.</source>
        <translation>%2 个用例中有 %1 个有结果。</translation>
    </message>
    <message>
        <source>%1 of %2 measurements failed, %3 of them with a wrong result.</source>
        <translation>%2 次测量中有 %1 次失败，其中 %3 次结果错误。</translation>
    </message>
    <message>
        <source>%1 of %2 measurements failed.</source>
        <translation>%2 次测量中有 %1 次失败。</translation>
    </message>
    <message>
        <source>%1 of %2 sweeps are drawn, throttled ones first.</source>
        <translation>绘出了 %2 次扫描中的 %1 次，发生降频的在前。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 result was compared: %2.</source>
        <translation>比较了 %1 项结果：%2。</translation>
    </message>
    <message>
        <source>%1 results were compared: %2.</source>
        <translation>比较了 %1 项结果：%2。</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 项变慢</translation>
    </message>
    <message>
        <source>%1 the same to within 1%</source>
        <translation>%1 项相差不超过 1%</translation>
    </message>
    <message>
        <source>%1 tied</source>
        <translation>%1 个并列</translation>
    </message>
    <message>
        <source>%1 took %2.</source>
        <translation>%1，耗时 %2。</translation>
    </message>
    <message>
        <source>%1 undecided</source>
        <translation>%1 项无法判定</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 项变差</translation>
    </message>
    <message>
        <source>%1, the worst first: %2.</source>
        <translation>%1，最差的在前：%2。</translation>
    </message>
    <message>
        <source>%1, whose total time is unknown.</source>
        <translation>%1，总时间未知。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>A config that was picked by hand takes its place.</source>
        <translation>手动采用的配置会取代它。</translation>
    </message>
    <message>
        <source>A config was chosen in %1 of %2 sweeps.</source>
        <translation>%2 次扫描中有 %1 次选出了配置。</translation>
    </message>
    <message>
        <source>A gain above 1 is better than %1.</source>
        <translation>提升大于 1 表示优于 %1。</translation>
    </message>
    <message>
        <source>A speedup above 1 is better than %1.</source>
        <translation>加速比大于 1 表示优于 %1。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Default's %1</source>
        <translation>默认配置的%1</translation>
    </message>
    <message>
        <source>Each kernel against the roof that limits it, with the most time to save first.</source>
        <translation>各内核与限制它的上限的对比，可节省时间最多的在前。</translation>
    </message>
    <message>
        <source>Each kernel's speed against its work for each byte. No kernel can lie above its roof.</source>
        <translation>各内核的速度与其每字节计算量的关系。任何内核都不可能高于其上限。</translation>
    </message>
    <message>
        <source>Each result against the baseline.</source>
        <translation>各项结果与基准的对比。</translation>
    </message>
    <message>
        <source>Each side's best config in each case, the worst first.</source>
        <translation>各方在每个用例中的最佳配置，最差的在前。</translation>
    </message>
    <message>
        <source>FLOP/s</source>
        <translation>FLOP/s</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>图 %1　%2</translation>
    </message>
    <message>
        <source>Figures are over the default; brackets hold 95% confidence intervals.</source>
        <translation>数值均相对于默认配置；括号内为 95% 置信区间。</translation>
    </message>
    <message>
        <source>Figures for the target “host” are CPU timings, and say nothing about a GPU.</source>
        <translation>目标“host”的数据是 CPU 计时，不能说明 GPU 上的情况。</translation>
    </message>
    <message>
        <source>For each sweep, the best config on average.</source>
        <translation>每个扫描中平均最佳的配置。</translation>
    </message>
    <message>
        <source>For each sweep, the best config that is worse than the default in no case.</source>
        <translation>每个扫描中，在任何用例上都不差于默认配置的最佳配置。</translation>
    </message>
    <message>
        <source>For each sweep, the config that does best over all targets.</source>
        <translation>每个扫描中，在所有目标上总体最佳的配置。</translation>
    </message>
    <message>
        <source>Further sides</source>
        <translation>其他比较方</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>提升空间</translation>
    </message>
    <message>
        <source>In %1 it beats the default on average, by %2 to %3; most for %4.</source>
        <translation>其中 %1 次平均优于默认配置，幅度为 %2 至 %3；%4 提升最大。</translation>
    </message>
    <message>
        <source>In %1, some case is worse than with the default.</source>
        <translation>其中 %1 次有用例不如默认配置。</translation>
    </message>
    <message>
        <source>It does no floating-point work, and integer work is not counted, so that holds only if memory is its limit.</source>
        <translation>它不做浮点运算，而整数运算不计入，因此只有在受限于带宽时这一结论才成立。</translation>
    </message>
    <message>
        <source>It is worse than the default in %1, at %2.</source>
        <translation>它在 %1 中不如默认配置，为 %2。</translation>
    </message>
    <message>
        <source>It lacks a result in some case.</source>
        <translation>它在某些用例中缺少结果。</translation>
    </message>
    <message>
        <source>Its gain in %1 over the default is %2.</source>
        <translation>其 %1 相对默认配置的提升为 %2。</translation>
    </message>
    <message>
        <source>Its mean gain in %1 over the default is %2, across %3 cases.</source>
        <translation>在 %3 个用例上，其 %1 相对默认配置的平均提升为 %2。</translation>
    </message>
    <message>
        <source>Its mean speedup over the default is %1, across %2 cases.</source>
        <translation>在 %2 个用例上，它相对默认配置的平均加速比为 %1。</translation>
    </message>
    <message>
        <source>Its speedup over the default is %1.</source>
        <translation>它相对默认配置的加速比为 %1。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Kernels by their time.</source>
        <translation>按耗时排序的内核。</translation>
    </message>
    <message>
        <source>Kernels on %1, by their time.</source>
        <translation>%1 上按耗时排序的内核。</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Mean gain</source>
        <translation>平均提升</translation>
    </message>
    <message>
        <source>Mean launch</source>
        <translation>单次平均</translation>
    </message>
    <message>
        <source>Mean speedup</source>
        <translation>平均加速比</translation>
    </message>
    <message>
        <source>No default was measured to compare it with.</source>
        <translation>没有测量可供比较的默认配置。</translation>
    </message>
    <message>
        <source>Nothing can be chosen: %1.</source>
        <translation>无法选出配置：%1。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Of %1 results, the worst %2 and the best %2 are shown.</source>
        <translation>共 %1 项结果，显示最差的 %2 项和最好的 %2 项。</translation>
    </message>
    <message>
        <source>Of roof</source>
        <translation>占上限</translation>
    </message>
    <message>
        <source>On one side only: %1.</source>
        <translation>仅一方具有：%1。</translation>
    </message>
    <message>
        <source>Performance report</source>
        <translation>性能报告</translation>
    </message>
    <message>
        <source>Performance report: %1</source>
        <translation>性能报告：%1</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>剖析数据</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Remarks on the data</source>
        <translation>关于数据的说明</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results of %1.</source>
        <translation>%1 的结果。</translation>
    </message>
    <message>
        <source>Results with %1.</source>
        <translation>使用 %1 的结果。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>表 %1　%2</translation>
    </message>
    <message>
        <source>That is the default.</source>
        <translation>这就是默认配置。</translation>
    </message>
    <message>
        <source>That is within noise.</source>
        <translation>这在噪声范围之内。</translation>
    </message>
    <message>
        <source>The best config is %1.</source>
        <translation>最佳配置是 %1。</translation>
    </message>
    <message>
        <source>The chosen config is %1.</source>
        <translation>选出的配置是 %1。</translation>
    </message>
    <message>
        <source>The conditions differ: %1.</source>
        <translation>测量条件不同：%1。</translation>
    </message>
    <message>
        <source>The configs of %1.</source>
        <translation>%1 的各个配置。</translation>
    </message>
    <message>
        <source>The device was throttled in %1 of %2 measurements.</source>
        <translation>%2 次测量中有 %1 次设备发生降频。</translation>
    </message>
    <message>
        <source>The first %1 of %2 are shown.</source>
        <translation>共 %2 项，显示前 %1 项。</translation>
    </message>
    <message>
        <source>The first %1 of %2 sweeps follow in detail.</source>
        <translation>下面详述 %2 次扫描中的前 %1 次。</translation>
    </message>
    <message>
        <source>The largest gain is %1, in %2.</source>
        <translation>最大的提升为 %1，出现在 %2。</translation>
    </message>
    <message>
        <source>The largest is %1, with %2 of that.</source>
        <translation>耗时最多的是 %1，占 %2。</translation>
    </message>
    <message>
        <source>The largest loss is %1, in %2.</source>
        <translation>最大的退步为 %1，出现在 %2。</translation>
    </message>
    <message>
        <source>The last section has %1 remark on the data.</source>
        <translation>最后一节有 %1 条关于数据的说明。</translation>
    </message>
    <message>
        <source>The last section has %1 remarks on the data.</source>
        <translation>最后一节有 %1 条关于数据的说明。</translation>
    </message>
    <message>
        <source>The mean is over all %1 cases; the first %2 are drawn.</source>
        <translation>平均值基于全部 %1 个用例；图中绘出前 %2 个。</translation>
    </message>
    <message>
        <source>The median %1 is %2.</source>
        <translation>%1的中位数为 %2。</translation>
    </message>
    <message>
        <source>The median reading during timings, with the lowest and the highest.</source>
        <translation>计时期间读数的中位数，以及最低值和最高值。</translation>
    </message>
    <message>
        <source>The most time could be saved in %1, which reaches %2 of its %3 roof: at most %4 of %5.</source>
        <translation>最有望节省时间的是 %1，它达到其 %3 上限的 %2：%5 中最多可节省 %4。</translation>
    </message>
    <message>
        <source>The overall gain is %1× (geometric mean).</source>
        <translation>总体提升为 %1×（几何平均）。</translation>
    </message>
    <message>
        <source>The overall speedup is %1× (geometric mean).</source>
        <translation>总体加速比为 %1×（几何平均）。</translation>
    </message>
    <message>
        <source>The pick is %1.</source>
        <translation>采用的配置是 %1。</translation>
    </message>
    <message>
        <source>The results on each side, the worst first.</source>
        <translation>各方的结果，最差的在前。</translation>
    </message>
    <message>
        <source>The results over %1.</source>
        <translation>结果随 %1 的变化。</translation>
    </message>
    <message>
        <source>The sensors during %1.</source>
        <translation>%1 期间的传感器读数。</translation>
    </message>
    <message>
        <source>There are no repeats, so no difference can be told from noise.</source>
        <translation>没有重复测量，因此无法将差异与噪声区分开。</translation>
    </message>
    <message>
        <source>They have no result in common.</source>
        <translation>它们没有共同的结果。</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>To save</source>
        <translation>可节省</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>What differs: %1.</source>
        <translation>不同之处：%1。</translation>
    </message>
    <message>
        <source>Where each target was measured. What differs is in bold.</source>
        <translation>各目标的测量环境。不同之处以粗体显示。</translation>
    </message>
    <message>
        <source>Where it was measured.</source>
        <translation>测量环境。</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>最差用例</translation>
    </message>
    <message>
        <source>a chart could not be drawn: %1</source>
        <translation>无法绘制某个图表：%1</translation>
    </message>
    <message>
        <source>it was only compiled, so it has no timings</source>
        <translation>只经过编译，因此没有计时</translation>
    </message>
    <message>
        <source>noisy</source>
        <translation>噪声大</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>nothing in common to compare</source>
        <translation>没有可比较的共同内容</translation>
    </message>
    <message>
        <source>pandoc could not write the report (%1):
%2</source>
        <translation>pandoc 无法生成报告（%1）：
%2</translation>
    </message>
    <message>
        <source>picked by hand</source>
        <translation>手动采用</translation>
    </message>
    <message>
        <source>regresses</source>
        <translation>有退步</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在噪声范围内</translation>
    </message>
</context>
<context>
    <name>RooflineChart</name>
    <message>
        <source>FLOP/s</source>
        <translation>FLOP/s</translation>
    </message>
</context>
<context>
    <name>RooflineScene</name>
    <message>
        <source>%1 more devices: point at a roof for its origin</source>
        <translation>另有 %1 个设备：指向某条上限可查看其来源</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 without counts</source>
        <translation>%1 个没有计数</translation>
    </message>
    <message>
        <source>%1 without flops</source>
        <translation>%1 个没有浮点运算</translation>
    </message>
    <message>
        <source>%1 without traffic</source>
        <translation>%1 个没有访存流量</translation>
    </message>
    <message>
        <source>%1: no roofs are known</source>
        <translation>%1：上限未知</translation>
    </message>
    <message>
        <source>%1: roofs from %2</source>
        <translation>%1：上限来自%2</translation>
    </message>
    <message>
        <source>Arrow: tensor work was not counted.</source>
        <translation>箭头：未统计张量运算。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Hollow: not the best config.</source>
        <translation>空心：不是最佳配置。</translation>
    </message>
    <message>
        <source>Intensity (flops a byte of %1 traffic)</source>
        <translation>计算强度（每字节 %1 流量的浮点运算数）</translation>
    </message>
    <message>
        <source>Intensity (flops a byte)</source>
        <translation>计算强度（每字节的浮点运算数）</translation>
    </message>
    <message>
        <source>Not drawn: %1.</source>
        <translation>未绘出：%1。</translation>
    </message>
    <message>
        <source>Nothing here has both flops and bytes.</source>
        <translation>这里没有同时具备浮点运算数和字节数的数据。</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>Size shows time.</source>
        <translation>大小表示耗时。</translation>
    </message>
    <message>
        <source>Ticks on the axis: no duration.</source>
        <translation>坐标轴上的短线：没有耗时数据。</translation>
    </message>
</context>
<context>
    <name>RooflineTable</name>
    <message>
        <source>%1 flops a byte</source>
        <translation>每字节 %1 次浮点运算</translation>
    </message>
    <message>
        <source>%1 of DRAM traffic</source>
        <translation>DRAM 流量 %1</translation>
    </message>
    <message>
        <source>%1 of its bandwidth</source>
        <translation>其带宽的 %1</translation>
    </message>
    <message>
        <source>%1 of the roof</source>
        <translation>达到上限的 %1</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>Achieved, weighted by duration</source>
        <translation>实际值，按耗时加权</translation>
    </message>
    <message>
        <source>At the chart's memory level</source>
        <translation>按图表所选的存储层级</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Can save</source>
        <translation>可节省</translation>
    </message>
    <message>
        <source>FLOP/s</source>
        <translation>FLOP/s</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>浮点运算数</translation>
    </message>
    <message>
        <source>Flops a byte, at the chart's memory level</source>
        <translation>每字节的浮点运算数，按图表所选的存储层级</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>From DRAM</source>
        <translation>从 DRAM 读取</translation>
    </message>
    <message>
        <source>How much of DRAM's bandwidth it uses. This is known without flops.</source>
        <translation>它使用了多少 DRAM 带宽。即使没有浮点运算量也能得知。</translation>
    </message>
    <message>
        <source>How much of the roof that bounds it was reached</source>
        <translation>达到了限制它的上限的多大比例</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>计算强度</translation>
    </message>
    <message>
        <source>It does no floating-point work, and integer work is not counted. The bound and the saving hold only if memory is its limit.</source>
        <translation>它不做浮点运算，而整数运算不计入。只有在受限于带宽时，其瓶颈和可节省时间才成立。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Of DRAM</source>
        <translation>DRAM 占比</translation>
    </message>
    <message>
        <source>Of all calls</source>
        <translation>所有调用的总和</translation>
    </message>
    <message>
        <source>Of roof</source>
        <translation>占上限</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>The most that reaching the roof would save</source>
        <translation>达到上限最多可节省的时间</translation>
    </message>
    <message>
        <source>The roof that it would meet first, among all precisions and counted levels</source>
        <translation>在所有精度和已统计的层级中，它最先触及的上限</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>To DRAM</source>
        <translation>写入 DRAM</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>up to %1 to save</source>
        <translation>最多可节省 %1</translation>
    </message>
</context>
<context>
    <name>RowTable</name>
    <message>
        <source>Sort By</source>
        <translation>排序依据</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>%1 (CPU)</source>
        <translation>%1（CPU）</translation>
    </message>
    <message>
        <source>%1 (not run)</source>
        <translation>%1（未运行）</translation>
    </message>
    <message>
        <source>no parameters</source>
        <translation>无参数</translation>
    </message>
</context>
<context>
    <name>SensorChart</name>
    <message>
        <source> and </source>
        <translation>和</translation>
    </message>
    <message>
        <source>%1 while timing</source>
        <translation>计时期间 %1</translation>
    </message>
    <message>
        <source>Dashed: a pause, cut out</source>
        <translation>虚线：已略去的停顿</translation>
    </message>
    <message>
        <source>Sensor readings over time</source>
        <translation>传感器读数随时间的变化</translation>
    </message>
    <message>
        <source>Shaded: throttled by %1</source>
        <translation>阴影：因%1而降频</translation>
    </message>
    <message>
        <source>This sweep has no sensor readings.
They are taken while measuring:

gridtune sweep SPEC.json -o STUDY.gridtune --fresh</source>
        <translation>此扫描没有传感器读数。
读数在测量时采集：

gridtune sweep SPEC.json -o STUDY.gridtune --fresh</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>无读数</translation>
    </message>
    <message>
        <source>power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>the hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>时间（秒）</translation>
    </message>
</context>
<context>
    <name>SensorText</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Core clock</source>
        <translation>核心频率</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动程序</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>风扇</translation>
    </message>
    <message>
        <source>Fan duty</source>
        <translation>风扇占空比</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>导入自</translation>
    </message>
    <message>
        <source>Library build type</source>
        <translation>库的构建类型</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>显存频率</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>OS</source>
        <translation>操作系统</translation>
    </message>
    <message>
        <source>OS kernel</source>
        <translation>操作系统内核</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI 地址</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>搜索策略</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Unavailable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>Video BIOS</source>
        <translation>显卡 BIOS</translation>
    </message>
</context>
<context>
    <name>SizeCurvesDrawing</name>
    <message>
        <source>Curves need a size or a parameter that takes several values.</source>
        <translation>曲线需要一个取多个值的规模或参数。</translation>
    </message>
    <message>
        <source>Each side over %1. Whiskers span the repeats, and a cross is a failure.</source>
        <translation>各方随 %1 的变化。须线覆盖各次重复，叉号表示失败。</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>cannot be launched</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>compile failed</source>
        <translation>编译失败</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>run failed</source>
        <translation>运行失败</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>结果错误</translation>
    </message>
</context>
<context>
    <name>SurfacePairDrawing</name>
    <message>
        <source>A surface needs two sizes or parameters that take several values.</source>
        <translation>曲面需要两个取多个值的规模或参数。</translation>
    </message>
    <message>
        <source>Two sides over %1 and %2, on one scale. Yellow is better, and a gap has no figure.</source>
        <translation>两方随 %1 和 %2 的变化，刻度相同。黄色更好，空缺处没有数据。</translation>
    </message>
</context>
<context>
    <name>TableColumns</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>mean (×)</source>
        <translation>平均（×）</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>speedup (×)</source>
        <translation>加速比（×）</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>寄存器溢出</translation>
    </message>
    <message>
        <source>static shared (B)</source>
        <translation>静态共享内存（B）</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
</context>
<context>
    <name>TrendDrawing</name>
    <message>
        <source>Gain over %1, side by side in order.</source>
        <translation>各方依次相对 %1 的提升。</translation>
    </message>
    <message>
        <source>Speedup over %1, side by side in order.</source>
        <translation>各方依次相对 %1 的加速比。</translation>
    </message>
    <message>
        <source>The %1 worst rows are drawn.</source>
        <translation>绘出了最差的 %1 行。</translation>
    </message>
    <message>
        <source>Thin lines are rows, with a triangle where one is better or worse. The thick line is the geometric mean of the rows that every side has.</source>
        <translation>细线为各行，变好或变差处标有三角形。粗线为各方共有行的几何平均。</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>No sweep is open.
Open a study or a benchmark's results, or run:

gridtune sweep SPEC.json -o STUDY.gridtune</source>
        <translation>未打开任何扫描。
请打开研究或基准测试结果，或运行：

gridtune sweep SPEC.json -o STUDY.gridtune</translation>
    </message>
</context>
<context>
    <name>Writers</name>
    <message>
        <source>a report is a .pdf, .html, .docx or .tex file. End the name with one.</source>
        <translation>报告应为 .pdf、.html、.docx 或 .tex 文件。请以其中之一作为扩展名。</translation>
    </message>
    <message>
        <source>docx and LaTeX reports need pandoc, which was not found. Install it (on Debian: apt install pandoc), or write a .pdf or .html report, which needs nothing.</source>
        <translation>docx 和 LaTeX 报告需要 pandoc，但未找到。请安装它（在 Debian 上：apt install pandoc），或改为生成无需其他软件的 .pdf 或 .html 报告。</translation>
    </message>
    <message>
        <source>only a .docx or a .tex report takes a template</source>
        <translation>只有 .docx 或 .tex 报告可以使用模板</translation>
    </message>
    <message>
        <source>the report would replace its template. Name another file.</source>
        <translation>报告会覆盖它的模板。请指定其他文件。</translation>
    </message>
    <message>
        <source>the template of a .docx report is a Word document, and that of a .tex report a pandoc template</source>
        <translation>.docx 报告的模板应为 Word 文档，.tex 报告的模板应为 pandoc 模板</translation>
    </message>
</context>
<context>
    <name>gridtune::AssemblyView</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>下一处差异(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>上一处差异(&amp;P)</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编代码</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>复制行</translation>
    </message>
</context>
<context>
    <name>gridtune::AssemblyWindow</name>
    <message>
        <source>Assembly of %1 for %2</source>
        <translation>%1 在 %2 上的汇编代码</translation>
    </message>
</context>
<context>
    <name>gridtune::CaseBars</name>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Speedup in each case</source>
        <translation>各用例的加速比</translation>
    </message>
    <message>
        <source>no speedup</source>
        <translation>无加速比</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareChart</name>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareControls</name>
    <message>
        <source>%1 sides</source>
        <translation>%1 个比较方</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Compare with Files…</source>
        <translation>与文件比较…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Remove Those Files</source>
        <translation>移除这些文件</translation>
    </message>
    <message>
        <source>Share of peak</source>
        <translation>峰值占比</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>比较方</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>What is compared: labels, files, profiles, or the values of a column</source>
        <translation>比较的对象：标签、文件、剖析数据或某一列的取值</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>best config</source>
        <translation>最佳配置</translation>
    </message>
    <message>
        <source>default config</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>each config</source>
        <translation>每个配置</translation>
    </message>
    <message>
        <source>match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>side</source>
        <translation>比较方</translation>
    </message>
    <message>
        <source>worst first</source>
        <translation>最差在前</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareSession</name>
    <message>
        <source>Compare with Files</source>
        <translation>与文件比较</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareTableModel</name>
    <message>
        <source>gain</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>side</source>
        <translation>比较方</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>this side</source>
        <translation>本方</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareView</name>
    <message>
        <source>A comparison takes two sides: labels, targets, files or profiles.
Choose files to compare with what is open, or measure another build:

gridtune sweep SPEC.json -o STUDY.gridtune --label NAME</source>
        <translation>比较需要两方：标签、目标、文件或剖析数据。
请选择文件与已打开的内容比较，或测量另一个构建：

gridtune sweep SPEC.json -o STUDY.gridtune --label NAME</translation>
    </message>
    <message>
        <source>Compare with Files…</source>
        <translation>与文件比较…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
</context>
<context>
    <name>gridtune::DeviceChooser</name>
    <message>
        <source>%1 devices…</source>
        <translation>%1 个设备…</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>无设备</translation>
    </message>
    <message>
        <source>Remotes…</source>
        <translation>远程主机…</translation>
    </message>
    <message>
        <source>Run measures on:</source>
        <translation>“运行”使用的设备：</translation>
    </message>
    <message>
        <source>Several Devices…</source>
        <translation>多个设备…</translation>
    </message>
</context>
<context>
    <name>gridtune::DeviceTableDialog</name>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Devices in the table: %1</source>
        <translation>表中的设备数：%1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Discard your changes to the device table?</source>
        <translation>要放弃对设备表的修改吗？</translation>
    </message>
    <message>
        <source>It is kept in %1, and the command line uses it too.</source>
        <translation>它保存在 %1 中，命令行也会使用它。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Your Device Table</source>
        <translation>您的设备表</translation>
    </message>
</context>
<context>
    <name>gridtune::Document</name>
    <message>
        <source>%1 cannot be picked, because it failed: %2.</source>
        <translation>无法采用 %1，因为它失败了：%2。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Reset Pick</source>
        <translation>取消采用</translation>
    </message>
    <message>
        <source>These configs were compiled, but not run, so none can be picked.</source>
        <translation>这些配置只经过编译而未运行，因此无法采用。</translation>
    </message>
</context>
<context>
    <name>gridtune::DurationChart</name>
    <message>
        <source>%1 to %2
Launches: %3</source>
        <translation>%1 至 %2
启动次数：%3</translation>
    </message>
    <message>
        <source>Launches by duration, on a log scale. Median %1 (dashed), from %2 to %3</source>
        <translation>启动耗时分布（对数刻度）。中位数 %1（虚线），范围 %2 至 %3</translation>
    </message>
    <message>
        <source>Launches by duration. Median %1 (dashed), from %2 to %3</source>
        <translation>启动耗时分布。中位数 %1（虚线），范围 %2 至 %3</translation>
    </message>
    <message>
        <source>This file has no durations of single launches. Record a trace:

%1</source>
        <translation>此文件没有单次启动的耗时。请记录一份跟踪：

%1</translation>
    </message>
</context>
<context>
    <name>gridtune::EventsPage</name>
    <message>
        <source>%1 (file)</source>
        <translation>%1（文件）</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>For a program that handles one event, frame or batch after another: choose the kernel that starts each as the marker, to see every kernel's cost for one event.</source>
        <translation>适用于逐个处理事件、帧或批次的程序：将每次最先启动的内核选为标记，即可看到各内核处理一个事件的开销。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记内核</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>SMs or CUs</source>
        <translation>SM 或 CU 数</translation>
    </message>
    <message>
        <source>Threads on each</source>
        <translation>每个的线程数</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>gridtune::ExploreControls</name>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行坐标</translation>
    </message>
    <message>
        <source>Pareto</source>
        <translation>帕累托</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进展</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Run search strategies against these recorded results</source>
        <translation>在这些已记录的结果上运行搜索策略</translation>
    </message>
    <message>
        <source>replaying…</source>
        <translation>正在回放…</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
</context>
<context>
    <name>gridtune::ExploreView</name>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>gridtune::ExportDialog</name>
    <message>
        <source>% of each case's best</source>
        <translation>%（相对各用例最佳）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export %1 Files</source>
        <translation>导出 %1 个文件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Replace anyway</source>
        <translation>仍然替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Style</source>
        <translation>样式(&amp;S)</translation>
    </message>
    <message>
        <source>Add a &amp;lookup by case, within</source>
        <translation>添加按用例查找(&amp;L)，差距不超过</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Choose a folder to export to.</source>
        <translation>请选择要导出到的文件夹。</translation>
    </message>
    <message>
        <source>Export Header</source>
        <translation>导出头文件</translation>
    </message>
    <message>
        <source>Exporting here would lose what a file holds now. Choose another style or folder, or tick Replace anyway.
%1</source>
        <translation>导出到此处会丢失某个文件的现有内容。请选择其他样式或文件夹，或勾选“仍然替换”。
%1</translation>
    </message>
    <message>
        <source>There is nothing to export: no group has a config with results.</source>
        <translation>没有可导出的内容：所有组都没有带结果的配置。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>cpp: a C++17 header with constexpr lookups</source>
        <translation>cpp：带 constexpr 查找的 C++17 头文件</translation>
    </message>
    <message>
        <source>json: for scripts and build systems</source>
        <translation>json：供脚本和构建系统使用</translation>
    </message>
    <message>
        <source>macros: a C header of #defines</source>
        <translation>macros：由 #define 组成的 C 头文件</translation>
    </message>
    <message>
        <source>rocrand: rocRAND's generator config headers</source>
        <translation>rocrand：rocRAND 的生成器配置头文件</translation>
    </message>
</context>
<context>
    <name>gridtune::Exporter</name>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 已是最新</translation>
    </message>
    <message>
        <source>Configs needed: %1. The worst case gives up %2%.</source>
        <translation>所需配置数：%1。最差用例损失 %2%。</translation>
    </message>
    <message>
        <source>Configs needed: up to %1 for a group and target. The worst case gives up %2%.</source>
        <translation>所需配置数：每个组和目标最多 %1 个。最差用例损失 %2%。</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Exported %1 files to %2</source>
        <translation>已将 %1 个文件导出到 %2</translation>
    </message>
    <message>
        <source>Exported %1 of %2 files to %3. The others were up to date.</source>
        <translation>已将 %2 个文件中的 %1 个导出到 %3。其余已是最新。</translation>
    </message>
</context>
<context>
    <name>gridtune::FileOpener</name>
    <message>
        <source>Decimal Comma</source>
        <translation>小数点为逗号</translation>
    </message>
    <message>
        <source>Decimal Point</source>
        <translation>小数点为句点</translation>
    </message>
    <message>
        <source>Opening %1 files…</source>
        <translation>正在打开 %1 个文件…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>there are no measurements in it yet</source>
        <translation>其中还没有测量结果</translation>
    </message>
</context>
<context>
    <name>gridtune::FilterPanel</name>
    <message>
        <source>%1% to %2% of the best</source>
        <translation>最佳的 %1% 至 %2%</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Everything is shown</source>
        <translation>已显示全部</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>From other sweeps: %1</source>
        <translation>来自其他扫描：%1</translation>
    </message>
    <message>
        <source>Nothing to filter</source>
        <translation>没有可筛选的内容</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Show Only This</source>
        <translation>仅显示此项</translation>
    </message>
    <message>
        <source>cases</source>
        <translation>用例</translation>
    </message>
</context>
<context>
    <name>gridtune::FollowUps</name>
    <message>
        <source>%1 Any results that they have are replaced.</source>
        <translation>%1它们已有的结果将被替换。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Measure %L1 configs?</source>
        <translation>测量 %L1 个配置？</translation>
    </message>
    <message>
        <source>No config is noisy, tied with the best or missing a result.</source>
        <translation>没有噪声大、与最佳并列或缺少结果的配置。</translation>
    </message>
    <message>
        <source>Noisy: %L1. Tied with the best: %L2. Missing: %L3.</source>
        <translation>噪声大：%L1。与最佳并列：%L2。缺少结果：%L3。</translation>
    </message>
    <message>
        <source>These are the selected ones.</source>
        <translation>这些是选中的配置。</translation>
    </message>
</context>
<context>
    <name>gridtune::HeatmapControls</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The parameters on neither axis: take the best of each, or fix its value</source>
        <translation>不在坐标轴上的参数：各取最佳值，或固定其取值</translation>
    </message>
    <message>
        <source>Write a figure from the compiler into each cell</source>
        <translation>在每个单元格中显示一项编译器数据</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>rest: %1 fixed</source>
        <translation>其余：固定 %1 个</translation>
    </message>
    <message>
        <source>rest: best</source>
        <translation>其余：最佳</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
</context>
<context>
    <name>gridtune::HeatmapView</name>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
</context>
<context>
    <name>gridtune::ImportDialog</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Architecture</source>
        <translation>架构(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>排名依据(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Table form</source>
        <translation>表格形式(&amp;T)</translation>
    </message>
    <message>
        <source>A file with each group's default config. Speedups are measured against it.</source>
        <translation>列出各组默认配置的文件。加速比以它为基准。</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>根据文件判断</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>逗号：1.234,5</translation>
    </message>
    <message>
        <source>Compute &amp;units</source>
        <translation>计算单元(&amp;U)</translation>
    </message>
    <message>
        <source>Decimal &amp;mark</source>
        <translation>小数点(&amp;M)</translation>
    </message>
    <message>
        <source>Default &amp;configs</source>
        <translation>默认配置(&amp;C)</translation>
    </message>
    <message>
        <source>Default configs</source>
        <translation>默认配置</translation>
    </message>
    <message>
        <source>Import Settings</source>
        <translation>导入设置</translation>
    </message>
    <message>
        <source>Long: a row is a measurement</source>
        <translation>长表：每行是一次测量</translation>
    </message>
    <message>
        <source>Matrix: rows and columns are two parameters</source>
        <translation>矩阵：行和列是两个参数</translation>
    </message>
    <message>
        <source>Please check these guesses.
%1</source>
        <translation>请核对以下推测。
%1</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>句点：1,234.5</translation>
    </message>
    <message>
        <source>The defaults that rocRAND ships</source>
        <translation>rocRAND 自带的默认配置</translation>
    </message>
    <message>
        <source>Wide: headings hold a parameter's values</source>
        <translation>宽表：表头是某个参数的取值</translation>
    </message>
    <message>
        <source>if the file names none</source>
        <translation>文件未指明时使用</translation>
    </message>
    <message>
        <source>names the header</source>
        <translation>用于命名头文件</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not a table</source>
        <translation>不是表格</translation>
    </message>
    <message>
        <source>recorded in the file</source>
        <translation>已记录在文件中</translation>
    </message>
    <message>
        <source>rocRAND's</source>
        <translation>rocRAND 自带</translation>
    </message>
    <message>
        <source>such as gfx90a or sm_90</source>
        <translation>例如 gfx90a 或 sm_90</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>gridtune::ImportSession</name>
    <message>
        <source>Choose a File of Default Configs</source>
        <translation>选择默认配置文件</translation>
    </message>
    <message>
        <source>Groups: %1   ·   Configs: %2   ·   Cases: %3   ·   Measurements: %4</source>
        <translation>组：%1   ·   配置：%2   ·   用例：%3   ·   测量：%4</translation>
    </message>
    <message>
        <source>Groups: %1   ·   Configs: up to %2   ·   Cases: up to %3   ·   Measurements: %4</source>
        <translation>组：%1   ·   配置：最多 %2   ·   用例：最多 %3   ·   测量：%4</translation>
    </message>
</context>
<context>
    <name>gridtune::InspectDialog</name>
    <message>
        <source>%1, such as the %2</source>
        <translation>%1，例如 %2</translation>
    </message>
    <message>
        <source>&amp;Architecture</source>
        <translation>架构(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>检查(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Number of %1s</source>
        <translation>%1 数量(&amp;N)</translation>
    </message>
    <message>
        <source>Compiles every config and runs none, so it needs no GPU. It gives registers, spills, shared memory and occupancy.</source>
        <translation>编译每个配置但不运行，因此无需 GPU。可得到寄存器、寄存器溢出、共享内存和占用率。</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>It sets cu_count in the spec, and the size of a wave of blocks</source>
        <translation>它决定规格中的 cu_count，以及一个波次的线程块数</translation>
    </message>
</context>
<context>
    <name>gridtune::Inspector</name>
    <message>
        <source>%1, noisy</source>
        <translation>%1，噪声大</translation>
    </message>
    <message>
        <source>Above 1 is better. In brackets is the 95% confidence interval.</source>
        <translation>大于 1 表示更好。括号内为 95% 置信区间。</translation>
    </message>
    <message>
        <source>CPU timings</source>
        <translation>CPU 计时</translation>
    </message>
    <message>
        <source>Click a cell or a row to see its config here.</source>
        <translation>单击单元格或行，即可在此查看其配置。</translation>
    </message>
    <message>
        <source>Compare Assembly…</source>
        <translation>比较汇编代码…</translation>
    </message>
    <message>
        <source>Compile both configs from the study's own sources, and show their code side by side</source>
        <translation>用研究自带的源代码编译两个配置，并排显示其代码</translation>
    </message>
    <message>
        <source>In the case %1:</source>
        <translation>在用例 %1 中：</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>已采用</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>The samples in the order taken, with their median and its 95% interval</source>
        <translation>按采集顺序排列的样本，及其中位数和 95% 置信区间</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>compiled, not run</source>
        <translation>已编译，未运行</translation>
    </message>
    <message>
        <source>confirmed by a second run</source>
        <translation>已由第二次运行确认</translation>
    </message>
    <message>
        <source>consistent with another config's output</source>
        <translation>与另一配置的输出一致</translation>
    </message>
    <message>
        <source>dynamic LDS</source>
        <translation>动态 LDS</translation>
    </message>
    <message>
        <source>dynamic shared</source>
        <translation>动态共享内存</translation>
    </message>
    <message>
        <source>it lacks a usable figure in some case</source>
        <translation>它在某些用例中缺少可用数据</translation>
    </message>
    <message>
        <source>mean speedup %1</source>
        <translation>平均加速比 %1</translation>
    </message>
    <message>
        <source>no mean speedup</source>
        <translation>无平均加速比</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>of them AGPRs</source>
        <translation>其中 AGPR</translation>
    </message>
    <message>
        <source>output unchecked</source>
        <translation>输出未经检验</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>暂存内存</translation>
    </message>
    <message>
        <source>some timings are noisy</source>
        <translation>部分计时噪声大</translation>
    </message>
    <message>
        <source>some timings were throttled</source>
        <translation>部分计时期间发生降频</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>speedup %1</source>
        <translation>加速比 %1</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>寄存器溢出</translation>
    </message>
    <message>
        <source>static LDS</source>
        <translation>静态 LDS</translation>
    </message>
    <message>
        <source>static shared</source>
        <translation>静态共享内存</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>verified against the reference kernel</source>
        <translation>已用参考内核验证</translation>
    </message>
    <message>
        <source>worst case %1×</source>
        <translation>最差用例 %1×</translation>
    </message>
</context>
<context>
    <name>gridtune::KernelChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>gridtune::KernelDetails</name>
    <message>
        <source>A double click or Enter adds a counter to the kernel table, or takes it out.</source>
        <translation>双击或按 Enter 可将计数器加入内核表或从中移除。</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>建议（%1）</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Search counters</source>
        <translation>搜索计数器</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>This file has no counters. To collect them:

%1</source>
        <translation>此文件没有计数器。采集方法：

%1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
</context>
<context>
    <name>gridtune::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>gridtune::MainWindow</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>%1[*] – gridtune</source>
        <translation>%1[*] – gridtune</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>gridtune::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gridtune::OverviewView</name>
    <message>
        <source>"Of best": with no default, the mean is over each case's best.</source>
        <translation>“最佳的”：没有默认配置时，平均值相对于各用例的最佳配置。</translation>
    </message>
    <message>
        <source>%1 (CPU timings)</source>
        <translation>%1（CPU 计时）</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>The chosen config, its mean speedup over the default, and its worst case.</source>
        <translation>选出的配置、它相对默认配置的平均加速比，以及它的最差用例。</translation>
    </message>
    <message>
        <source>▼ slows a case down.</source>
        <translation>▼ 使某个用例变慢。</translation>
    </message>
    <message>
        <source>✓ was picked.</source>
        <translation>✓ 为手动采用。</translation>
    </message>
</context>
<context>
    <name>gridtune::PeaksDialog</name>
    <message>
        <source>&amp;Compute, in all precisions</source>
        <translation>算力，适用于所有精度(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;DRAM bandwidth</source>
        <translation>DRAM 带宽(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Use These Peaks</source>
        <translation>使用这些峰值(&amp;U)</translation>
    </message>
    <message>
        <source>Enter Peaks</source>
        <translation>输入峰值</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>GFLOP/s</source>
        <translation>GFLOP/s</translation>
    </message>
    <message>
        <source>These replace all other roofs until you open other files.</source>
        <translation>在您打开其他文件之前，这些峰值将取代所有其他上限。</translation>
    </message>
</context>
<context>
    <name>gridtune::PickKeeper</name>
    <message>
        <source>Save Study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>Save Study…</source>
        <translation>保存研究…</translation>
    </message>
    <message>
        <source>Save your picks in a study?</source>
        <translation>将采用的配置保存到研究中？</translation>
    </message>
    <message>
        <source>Saved %1. Picks are kept in it from now on.</source>
        <translation>已保存 %1。此后采用的配置都会保存在其中。</translation>
    </message>
    <message>
        <source>Saving the study…</source>
        <translation>正在保存研究…</translation>
    </message>
    <message>
        <source>The pick could not be saved: %1</source>
        <translation>无法保存采用的配置：%1</translation>
    </message>
    <message>
        <source>The study could not be saved: %1</source>
        <translation>无法保存研究：%1</translation>
    </message>
    <message>
        <source>They are in no file yet, and will be lost otherwise.</source>
        <translation>它们尚未保存到任何文件，不保存将会丢失。</translation>
    </message>
    <message>
        <source>Your pick goes into the export. To keep it for another day, save these results as a study.</source>
        <translation>您采用的配置将用于导出。若要留待以后使用，请将这些结果保存为研究。</translation>
    </message>
    <message>
        <source>choose another file.</source>
        <translation>请选择其他文件。</translation>
    </message>
</context>
<context>
    <name>gridtune::PicksPanel</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>%1
beats the default in every case: mean %2, worst case %3</source>
        <translation>%1
在所有用例中都优于默认配置：平均 %2，最差用例 %3</translation>
    </message>
    <message>
        <source>%1 of best</source>
        <translation>最佳的 %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Policy</source>
        <translation>策略(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tolerance</source>
        <translation>容差(&amp;T)</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Drop your pick, and let the policy choose</source>
        <translation>放弃手动采用的配置，交由策略选择</translation>
    </message>
    <message>
        <source>Header preview</source>
        <translation>头文件预览</translation>
    </message>
    <message>
        <source>How a config is chosen where you have picked none</source>
        <translation>未手动采用时如何选择配置</translation>
    </message>
    <message>
        <source>How much worse than the default a case may be before it counts as a regression</source>
        <translation>用例比默认配置差多少才算退步</translation>
    </message>
    <message>
        <source>No config beats the default in every case.</source>
        <translation>没有配置在所有用例中都优于默认配置。</translation>
    </message>
    <message>
        <source>Nothing to export yet</source>
        <translation>暂无可导出的内容</translation>
    </message>
    <message>
        <source>Offered when the choice makes some case worse than the default.</source>
        <translation>当所选配置使某个用例差于默认配置时可用。</translation>
    </message>
    <message>
        <source>One config for all targets of a group</source>
        <translation>一个组的所有目标共用一个配置</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>采用的配置</translation>
    </message>
    <message>
        <source>Portable</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>稳妥</translation>
    </message>
    <message>
        <source>Take Safe &amp;Alternative</source>
        <translation>采用安全的备选(&amp;A)</translation>
    </message>
    <message>
        <source>The best config that slows no case by more than the tolerance, else the default</source>
        <translation>任何用例变慢都不超过容差的最佳配置，否则用默认配置</translation>
    </message>
    <message>
        <source>The highest mean speedup over the default</source>
        <translation>相对默认配置的平均加速比最高</translation>
    </message>
    <message>
        <source>by policy</source>
        <translation>按策略</translation>
    </message>
    <message>
        <source>costs %1%</source>
        <translation>损失 %1%</translation>
    </message>
    <message>
        <source>edge of range</source>
        <translation>位于范围边缘</translation>
    </message>
    <message>
        <source>gain within noise</source>
        <translation>提升在噪声范围内</translation>
    </message>
    <message>
        <source>lacks results</source>
        <translation>缺少结果</translation>
    </message>
    <message>
        <source>lead within noise</source>
        <translation>领先在噪声范围内</translation>
    </message>
    <message>
        <source>noisy</source>
        <translation>噪声大</translation>
    </message>
    <message>
        <source>regresses</source>
        <translation>有退步</translation>
    </message>
    <message>
        <source>source changed</source>
        <translation>源代码已更改</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>最差 %1</translation>
    </message>
    <message>
        <source>your pick</source>
        <translation>手动采用</translation>
    </message>
</context>
<context>
    <name>gridtune::PlanView</name>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;hanges</source>
        <translation>改动(&amp;H)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>changes</source>
        <translation>有改动</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>有冲突</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>same</source>
        <translation>无改动</translation>
    </message>
</context>
<context>
    <name>gridtune::ProfileView</name>
    <message>
        <source>Choose its source file, and get a sweep with the profiled launch as the default (%1)</source>
        <translation>选择其源文件，即可得到以所剖析的启动为默认配置的扫描（%1）</translation>
    </message>
    <message>
        <source>Copy Full Name</source>
        <translation>复制完整名称</translation>
    </message>
    <message>
        <source>Count all kernels of one short name as one, whatever their template arguments</source>
        <translation>将短名称相同的内核计为一个，不论其模板实参</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Merge templates</source>
        <translation>合并模板</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rules that rename or merge kernels</source>
        <translation>重命名或合并内核的规则</translation>
    </message>
    <message>
        <source>Search kernels (%1)</source>
        <translation>搜索（%1）</translation>
    </message>
    <message>
        <source>Tune This Kernel…</source>
        <translation>调优此内核…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>gridtune::RemotesDialog</name>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Launcher</source>
        <translation>启动器(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Worker path</source>
        <translation>工作进程路径(&amp;W)</translation>
    </message>
    <message>
        <source>A launcher is a command that starts gridtune on another machine. Only Test and Run start it. Changes are saved as you type.</source>
        <translation>启动器是在另一台机器上启动 gridtune 的命令。只有“测试”和“运行”会执行它。修改会随输入自动保存。</translation>
    </message>
    <message>
        <source>By default, where gridtune is on this machine</source>
        <translation>默认与 gridtune 在本机的位置相同</translation>
    </message>
    <message>
        <source>Cancel &amp;Test</source>
        <translation>取消测试(&amp;T)</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>It answers, but has no device to measure on.</source>
        <translation>对方有响应，但没有可用于测量的设备。</translation>
    </message>
    <message>
        <source>It works. Devices found: %1. Choose them in the toolbar.</source>
        <translation>连接正常。找到的设备：%1。请在工具栏中选择。</translation>
    </message>
    <message>
        <source>New remote</source>
        <translation>新的远程主机</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Remotes</source>
        <translation>远程主机</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>Such as ssh node7, or srun --gpus=1</source>
        <translation>例如 ssh node7 或 srun --gpus=1</translation>
    </message>
    <message>
        <source>Test connects, and lists the devices there.</source>
        <translation>“测试”会建立连接并列出那里的设备。</translation>
    </message>
    <message>
        <source>The last test found these devices.</source>
        <translation>上次测试找到了这些设备。</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>测试已取消。</translation>
    </message>
    <message>
        <source>What the test found</source>
        <translation>测试结果</translation>
    </message>
</context>
<context>
    <name>gridtune::ReportDialog</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Choose a Template</source>
        <translation>选择模板</translation>
    </message>
    <message>
        <source>HTML, in one file</source>
        <translation>HTML，单个文件</translation>
    </message>
    <message>
        <source>It covers all that is open, with your picks, the Compare tab's choices and the chosen roofs. Filters do not apply to it.</source>
        <translation>报告涵盖所有已打开的内容，包括您采用的配置、“比较”页的设置和所选的上限。筛选条件对报告不起作用。</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>Made from what is open</source>
        <translation>根据已打开的内容生成</translation>
    </message>
    <message>
        <source>Optional, for Word and LaTeX</source>
        <translation>可选，用于 Word 和 LaTeX</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Show &amp;every row and sweep, however long it gets</source>
        <translation>显示所有行和扫描，不限篇幅(&amp;E)</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>This format needs pandoc, which was not found. On Debian: apt install pandoc</source>
        <translation>此格式需要 pandoc，但未找到。在 Debian 上：apt install pandoc</translation>
    </message>
    <message>
        <source>Word (docx)</source>
        <translation>Word (docx)</translation>
    </message>
    <message>
        <source>Write Report</source>
        <translation>生成报告</translation>
    </message>
</context>
<context>
    <name>gridtune::ReportMaker</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>No report was written: %1</source>
        <translation>未生成报告：%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>gridtune::RoleTable</name>
    <message>
        <source>Case: a workload to serve</source>
        <translation>用例：要处理的负载</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Group: gets its own header</source>
        <translation>组：有自己的头文件</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Metric: higher is better</source>
        <translation>指标：越高越好</translation>
    </message>
    <message>
        <source>Metric: lower is better</source>
        <translation>指标：越低越好</translation>
    </message>
    <message>
        <source>Parameter: what you choose</source>
        <translation>参数：由您选择</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的角色</translation>
    </message>
    <message>
        <source>Target: where it ran</source>
        <translation>目标：运行的位置</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>%1 的单位</translation>
    </message>
    <message>
        <source>ms, GB/s</source>
        <translation>ms、GB/s</translation>
    </message>
</context>
<context>
    <name>gridtune::RooflineControls</name>
    <message>
        <source>%1 traffic</source>
        <translation>%1 流量</translation>
    </message>
    <message>
        <source>AMD</source>
        <translation>AMD</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有层级</translation>
    </message>
    <message>
        <source>All precisions</source>
        <translation>所有精度</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>By kernel</source>
        <translation>按内核</translation>
    </message>
    <message>
        <source>By range</source>
        <translation>按区间</translation>
    </message>
    <message>
        <source>Edit the Device Table…</source>
        <translation>编辑设备表…</translation>
    </message>
    <message>
        <source>Enter Peaks…</source>
        <translation>输入峰值…</translation>
    </message>
    <message>
        <source>Kernels, or the profile's ranges</source>
        <translation>内核，或剖析数据中的区间</translation>
    </message>
    <message>
        <source>Measure This Machine</source>
        <translation>测量本机</translation>
    </message>
    <message>
        <source>NVIDIA</source>
        <translation>NVIDIA</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Other Devices</source>
        <translation>其他设备</translation>
    </message>
    <message>
        <source>Precisions in use</source>
        <translation>用到的精度</translation>
    </message>
    <message>
        <source>Roofs: %1</source>
        <translation>上限：%1</translation>
    </message>
    <message>
        <source>Roofs: automatic</source>
        <translation>上限：自动</translation>
    </message>
    <message>
        <source>Roofs: your peaks</source>
        <translation>上限：您的峰值</translation>
    </message>
    <message>
        <source>The memory level whose bytes count</source>
        <translation>按哪一级存储统计字节数</translation>
    </message>
    <message>
        <source>The precisions to show</source>
        <translation>要显示的精度</translation>
    </message>
</context>
<context>
    <name>gridtune::RooflineSession</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Measure the roofs once the sweep has ended.</source>
        <translation>请在扫描结束后再测量性能上限。</translation>
    </message>
    <message>
        <source>Measured the roofs of %1. They apply to all that ran on such a device.</source>
        <translation>已测量 %1 的性能上限。它们适用于在此类设备上运行的所有结果。</translation>
    </message>
    <message>
        <source>Measured the roofs of the CPU, %1. They apply to CPU timings only.</source>
        <translation>已测量 CPU（%1）的性能上限。它们仅适用于 CPU 计时。</translation>
    </message>
    <message>
        <source>Measuring the roofs: %1…</source>
        <translation>正在测量性能上限：%1…</translation>
    </message>
    <message>
        <source>The roofs were not measured, because a sweep began.</source>
        <translation>由于扫描已开始，未测量性能上限。</translation>
    </message>
</context>
<context>
    <name>gridtune::RooflineView</name>
    <message>
        <source>Choose Roofs</source>
        <translation>选择上限</translation>
    </message>
    <message>
        <source>Choose the selected kernel's source file, and get a sweep of its launch (%1)</source>
        <translation>选择所选内核的源文件，即可得到针对其启动的扫描（%1）</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copy Full Name</source>
        <translation>复制完整名称</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Further warnings: %1</source>
        <translation>其他警告：%1</translation>
    </message>
    <message>
        <source>Kernels, by the time that they can save</source>
        <translation>按可节省时间排序的内核</translation>
    </message>
    <message>
        <source>Open a profile with counters, or a sweep whose spec states its "work". To record one on NVIDIA or AMD:

%1

%2</source>
        <translation>请打开带计数器的剖析数据，或规格中写明了 "work" 的扫描。在 NVIDIA 或 AMD 上的采集命令：

%1

%2</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Roofline chart</source>
        <translation>Roofline 图</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Tune This Kernel…</source>
        <translation>调优此内核…</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>gridtune::RulesDialog</name>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>In this profile:</source>
        <translation>在此剖析数据中：</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>No kernel is renamed.</source>
        <translation>没有内核被重命名。</translation>
    </message>
    <message>
        <source>One rule a line: PATTERN = NAME. The pattern is a regular expression, searched in the kernel's full name; \1 in the name stands for its first group. Kernels that get one name count as one. The rules are remembered, and apply to every profile.</source>
        <translation>每行一条规则：模式 = 名称。模式是正则表达式，在内核的完整名称中查找；名称中的 \1 代表它的第一个分组。得到相同名称的内核计为一个。规则会被记住，并适用于所有剖析数据。</translation>
    </message>
    <message>
        <source>Rename and Merge Kernels</source>
        <translation>重命名与合并内核</translation>
    </message>
</context>
<context>
    <name>gridtune::RunOutputs</name>
    <message>
        <source>It printed nothing.</source>
        <translation>没有任何输出。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>第 %1 次运行（共 %2 次）：%3</translation>
    </message>
    <message>
        <source>The run's output</source>
        <translation>此次运行的输出</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>no exit status</source>
        <translation>无退出状态</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
</context>
<context>
    <name>gridtune::SearchControls</name>
    <message>
        <source> configs</source>
        <translation> 个配置</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Measure every config</source>
        <translation>测量所有配置</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>搜索：%1</translation>
    </message>
    <message>
        <source>Stop after this many configs in a row that gain less than 1%</source>
        <translation>连续这么多个配置的提升都小于 1% 时停止</translation>
    </message>
    <message>
        <source>Stop after this many minutes</source>
        <translation>经过这么多分钟后停止</translation>
    </message>
    <message>
        <source>Stop when the study holds this many configs, those of earlier runs included</source>
        <translation>研究中的配置达到此数量时停止，包括之前运行的配置</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>搜索策略</translation>
    </message>
    <message>
        <source>for</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>or no gain in</source>
        <translation>或连续无提升</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>最多</translation>
    </message>
</context>
<context>
    <name>gridtune::SensorsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
</context>
<context>
    <name>gridtune::SeveralDevicesDialog</name>
    <message>
        <source>&amp;Use These</source>
        <translation>使用这些设备(&amp;U)</translation>
    </message>
    <message>
        <source>Equal devices share the work, and different ones each measure everything. Launch a remote several times only if each launch gets a device of its own, as with srun --gpus=1.</source>
        <translation>相同的设备分担工作，不同的设备各自测量全部内容。只有每次启动都能独占一个设备时（如 srun --gpus=1），才应多次启动同一远程主机。</translation>
    </message>
    <message>
        <source>Launches of %1</source>
        <translation>%1 的启动次数</translation>
    </message>
    <message>
        <source>Launches: </source>
        <translation>启动次数：</translation>
    </message>
    <message>
        <source>Several Devices</source>
        <translation>多个设备</translation>
    </message>
</context>
<context>
    <name>gridtune::ShapeChart</name>
    <message>
        <source>Block %1, grid %2
Launches: %3</source>
        <translation>线程块 %1，网格 %2
启动次数：%3</translation>
    </message>
    <message>
        <source>Every launch had block %1 and grid %2.
Tune This Kernel measures other shapes.</source>
        <translation>每次启动的线程块都是 %1，网格都是 %2。
“调优此内核”可测量其他形状。</translation>
    </message>
    <message>
        <source>Mean duration by launch shape; yellow is shorter. Launches of different shapes may do different work.</source>
        <translation>各启动形状的平均耗时；黄色更短。不同形状的启动，工作量可能不同。</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>平均：%1</translation>
    </message>
    <message>
        <source>This file has no block and grid sizes. Record a trace:

%1</source>
        <translation>此文件没有线程块和网格大小。请记录一份跟踪：

%1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
</context>
<context>
    <name>gridtune::SourcesTree</name>
    <message>
        <source>CPU timings, not a GPU's</source>
        <translation>CPU 计时，而非 GPU 计时</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 时间</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>剖析数据</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The chosen config's mean speedup over the default</source>
        <translation>选出的配置相对默认配置的平均加速比</translation>
    </message>
</context>
<context>
    <name>gridtune::SpecPage</name>
    <message>
        <source>&amp;Kernel</source>
        <translation>内核(&amp;K)</translation>
    </message>
    <message>
        <source>Cases: %1</source>
        <translation>用例：%1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Combinations: %1, too many to list, so they are searched   ·   Cases: %2</source>
        <translation>组合：%1，多到无法列举，因此改用搜索   ·   用例：%2</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands that Run starts, with no shell: %L1. Runs of each: %2.</source>
        <translation>“运行”将启动的命令（不经过 shell）：%L1 条。每条运行次数：%2。</translation>
    </message>
    <message>
        <source>Configs: %1</source>
        <translation>配置：%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Excluded by constraints: %1</source>
        <translation>被约束排除：%1</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到该行</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>在终端中</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Measurements: %1</source>
        <translation>测量：%1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Save and &amp;Run</source>
        <translation>保存并运行(&amp;R)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>规格</translation>
    </message>
    <message>
        <source>The commands are shown once the spec is valid.</source>
        <translation>规格有效后即会显示命令。</translation>
    </message>
    <message>
        <source>The first commands that Run may start, with no shell: %L1 of more. Runs of each: %2.</source>
        <translation>“运行”可能启动的命令（不经过 shell）：仅列出前 %L1 条。每条运行次数：%2。</translation>
    </message>
    <message>
        <source>This spec was drafted from the kernel's signature. Check the buffer sizes, the launch and the ranges, then run it.</source>
        <translation>此规格是根据内核签名生成的草稿。请核对缓冲区大小、启动配置和取值范围，然后运行。</translation>
    </message>
</context>
<context>
    <name>gridtune::SpecSession</name>
    <message>
        <source>%1 exists already and stays as it is. This draft will be saved as %2.</source>
        <translation>%1 已存在，将保持不变。此草稿将保存为 %2。</translation>
    </message>
    <message>
        <source>It holds other text than the editor started from, and that text would be lost.</source>
        <translation>文件内容与编辑器最初载入的不同，替换后这些内容将会丢失。</translation>
    </message>
    <message>
        <source>Open It Instead</source>
        <translation>改为打开它</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>替换 %1？</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>保存对 %1 的修改？</translation>
    </message>
    <message>
        <source>The spec could not be saved: %1</source>
        <translation>无法保存规格：%1</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>不保存将会丢失。</translation>
    </message>
    <message>
        <source>Where to Keep the Results</source>
        <translation>结果的保存位置</translation>
    </message>
    <message>
        <source>Where to Save the Spec</source>
        <translation>规格的保存位置</translation>
    </message>
</context>
<context>
    <name>gridtune::StartPage</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>A study, a spec, a profile or benchmark results. Or drop files anywhere in this window.</source>
        <translation>研究、规格、剖析数据或基准测试结果。也可将文件拖放到此窗口的任意位置。</translation>
    </message>
    <message>
        <source>Choose a .hip or .cu file. Arguments and ranges are filled in from the kernel's signature.</source>
        <translation>选择 .hip 或 .cu 文件。实参和取值范围会根据内核签名自动填写。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Files that you open appear here.</source>
        <translation>打开过的文件会显示在这里。</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Run an example</source>
        <translation>运行示例</translation>
    </message>
    <message>
        <source>Run any benchmark over many arguments, and compare its builds.</source>
        <translation>用多组参数运行任意基准测试，并比较它的不同构建。</translation>
    </message>
    <message>
        <source>Sweep a GPU kernel's launch parameters, see which config wins, and export it as a header.</source>
        <translation>扫描 GPU 内核的启动参数，找出最佳配置，并导出为头文件。</translation>
    </message>
    <message>
        <source>Time a program</source>
        <translation>为程序计时</translation>
    </message>
    <message>
        <source>Tune my kernel</source>
        <translation>调优我的内核</translation>
    </message>
    <message>
        <source>Watch a heatmap fill, pick a cell and export its header. With no GPU, it runs on the CPU.</source>
        <translation>看着热力图逐渐填满，采用一个单元格并导出其头文件。没有 GPU 时在 CPU 上运行。</translation>
    </message>
</context>
<context>
    <name>gridtune::SweepRunner</name>
    <message>
        <source>%1 compiled, none run</source>
        <translation>已编译 %1 个，均未运行</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>%1 h left</source>
        <translation>剩余 %1 小时</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>已测量 %1 个</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>剩余 %1 分钟</translation>
    </message>
    <message>
        <source>%1 reused</source>
        <translation>复用 %1 个</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>剩余 %1 秒</translation>
    </message>
    <message>
        <source>Click a hatched cell to see why it failed</source>
        <translation>单击带斜线的单元格可查看失败原因</translation>
    </message>
    <message>
        <source>Compare sets the labels against each other</source>
        <translation>“比较”页可对比各个标签</translation>
    </message>
    <message>
        <source>Compiling, %1 of %2</source>
        <translation>正在编译，%1 / %2</translation>
    </message>
    <message>
        <source>Compiling, %1 of %2 measured</source>
        <translation>正在编译，已测量 %1 / %2</translation>
    </message>
    <message>
        <source>Ctrl-click a second cell to compare the two</source>
        <translation>按住 Ctrl 单击另一个单元格可比较两者</translation>
    </message>
    <message>
        <source>Double-click a cell to pick it, then Export Header</source>
        <translation>双击单元格以采用，然后导出头文件</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Measuring the leaders again</source>
        <translation>正在复测领先的配置</translation>
    </message>
    <message>
        <source>Measuring, %1 of %2</source>
        <translation>正在测量，%1 / %2</translation>
    </message>
    <message>
        <source>Run goes on from here</source>
        <translation>“运行”将从此处继续</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Stopped at %1 of %2</source>
        <translation>已停止于 %1 / %2</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>The inspection failed</source>
        <translation>检查失败</translation>
    </message>
    <message>
        <source>The sweep failed</source>
        <translation>扫描失败</translation>
    </message>
    <message>
        <source>best so far: %1</source>
        <translation>目前最佳：%1</translation>
    </message>
    <message>
        <source>best so far: %1 at %2</source>
        <translation>目前最佳：%1，%2</translation>
    </message>
</context>
<context>
    <name>gridtune::SweepView</name>
    <message>
        <source>Copy Config</source>
        <translation>复制配置</translation>
    </message>
    <message>
        <source>Pick This Config</source>
        <translation>采用此配置</translation>
    </message>
    <message>
        <source>Select the Best</source>
        <translation>选中最佳配置</translation>
    </message>
</context>
<context>
    <name>gridtune::TableView</name>
    <message>
        <source>%L1 of %L2 rows</source>
        <translation>%L1 / %L2 行</translation>
    </message>
    <message>
        <source>CPU timings</source>
        <translation>CPU 计时</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search: words, or name=value</source>
        <translation>搜索：关键词或 名称=值</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>speedups %1</source>
        <translation>加速比：%1</translation>
    </message>
</context>
<context>
    <name>gridtune::TimelineView</name>
    <message>
        <source>%1, from %2</source>
        <translation>%1，始于 %2</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1，第 %2 次启动</translation>
    </message>
    <message>
        <source>A lower bar is a pixel that is partly idle.</source>
        <translation>较矮的条表示该像素内有部分空闲。</translation>
    </message>
    <message>
        <source>A timeline needs the time of each launch, which this file lacks. Record a trace:

%1</source>
        <translation>时间线需要每次启动的时间，而此文件没有。请记录一份跟踪：

%1</translation>
    </message>
    <message>
        <source>Block %1, grid %2</source>
        <translation>线程块 %1，网格 %2</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Fit the Selected Kernel</source>
        <translation>适配选中的内核</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Launches left out for lack of a time: %1.</source>
        <translation>因缺少时间而略去的启动：%1。</translation>
    </message>
    <message>
        <source>One of %1 in this pixel. Zoom in to see them.</source>
        <translation>此像素内共有 %1 个，这是其中之一。放大即可查看。</translation>
    </message>
    <message>
        <source>Rows that do not fit: %1.</source>
        <translation>容纳不下的行：%1。</translation>
    </message>
    <message>
        <source>The file has no start times: launches are laid end to end, so gaps and overlaps do not show.</source>
        <translation>文件中没有开始时间：各次启动首尾相接地排列，因此看不到间隙和重叠。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Wheel or W, S: zoom.  Drag or A, D: pan.  F: fit all.  Z: fit the kernel.  A lower bar is partly idle.</source>
        <translation>滚轮或 W、S：缩放。拖动或 A、D：平移。F：显示全部。Z：适配该内核。较矮的条表示部分空闲。</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>copies and fills</source>
        <translation>复制和填充</translation>
    </message>
    <message>
        <source>other kernels</source>
        <translation>其他内核</translation>
    </message>
</context>
<context>
    <name>gridtune::View</name>
    <message>
        <source>CSV numbers (*.csv)</source>
        <translation>CSV 数据 (*.csv)</translation>
    </message>
    <message>
        <source>Copy Numbers as CSV</source>
        <translation>将数据复制为 CSV</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save View</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>a view is saved as .png, .svg, .pdf or .csv. End the name with one.</source>
        <translation>视图可保存为 .png、.svg、.pdf 或 .csv。请以其中之一作为扩展名。</translation>
    </message>
    <message>
        <source>the picture could not be drawn. Try a smaller size.</source>
        <translation>无法绘制图片。请尝试较小的尺寸。</translation>
    </message>
</context>
<context>
    <name>gridtune::WarningsBar</name>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>显示全部 %1 条</translation>
    </message>
    <message>
        <source>Show in Full</source>
        <translation>显示全文</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>gridtune::WindowKeeper</name>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Reopen the window in %1?</source>
        <translation>以 %1 重新打开窗口？</translation>
    </message>
    <message>
        <source>The running sweep stops. What it has measured stays in its study.</source>
        <translation>正在运行的扫描将停止。已测得的结果保留在其研究中。</translation>
    </message>
    <message>
        <source>The same files are opened again, with the spec and the policy. Filters, the undo history and the choices in the views start anew. Otherwise the language changes at the next start.</source>
        <translation>将重新打开相同的文件，并保留规格和策略。筛选条件、撤销历史和各视图中的选择将被重置。否则，语言将在下次启动时更改。</translation>
    </message>
</context>
<context>
    <name>gridtune::Workbench</name>
    <message>
        <source>%1 of %2 measurements crashed or gave a wrong result. Check the spec's grid and the sizes of its buffers before you trust the others.</source>
        <translation>%2 次测量中有 %1 次崩溃或结果错误。请先检查规格中的网格和缓冲区大小，再采信其余结果。</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Use rocRAND's Defaults</source>
        <translation>使用 rocRAND 的默认配置(&amp;U)</translation>
    </message>
    <message>
        <source>Edit Spec</source>
        <translation>编辑规格</translation>
    </message>
    <message>
        <source>Inspect Again…</source>
        <translation>再次检查…</translation>
    </message>
    <message>
        <source>Remotes…</source>
        <translation>远程主机…</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Set &amp;Defaults…</source>
        <translation>设置默认配置(&amp;D)…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop the running sweep?</source>
        <translation>停止正在运行的扫描？</translation>
    </message>
    <message>
        <source>The open spec is for %1. Open that of %2 to measure more of it.</source>
        <translation>当前打开的是 %1 的规格。要继续测量 %2，请打开它的规格。</translation>
    </message>
    <message>
        <source>The sweep finished, but not on every device that you chose.
%1</source>
        <translation>扫描已完成，但并非在您选择的所有设备上完成。
%1</translation>
    </message>
    <message>
        <source>These files measure the same things. Compare sets them against each other; the other views show them merged, as repeats.</source>
        <translation>这些文件测量的是相同的内容。“比较”页将它们相互对比；其他视图则把它们作为重复测量合并显示。</translation>
    </message>
    <message>
        <source>These files name no default config, so speedups are relative to each case's best.</source>
        <translation>这些文件未指明默认配置，因此加速比相对于各用例的最佳配置。</translation>
    </message>
    <message>
        <source>This sweep was measured on %1 (%2), which is not among this machine's devices. Test a remote that has one, and choose it in the toolbar.</source>
        <translation>此扫描是在 %1（%2）上测量的，本机没有这种设备。请测试一台具有该设备的远程主机，并在工具栏中选择它。</translation>
    </message>
    <message>
        <source>What it has measured stays in its study, and Run goes on from there.</source>
        <translation>已测得的结果保留在其研究中，“运行”将从那里继续。</translation>
    </message>
    <message>
        <source>rocRAND chooses by the speedup over its default configs, which these results do not name.</source>
        <translation>rocRAND 依据相对其默认配置的加速比来选择，而这些结果没有指明默认配置。</translation>
    </message>
</context>
<context>
    <name>gridtune::Workspace</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
</context>
</TS>
