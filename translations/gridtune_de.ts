<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: a language model wrote these translations, and no native speaker has reviewed them. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;About gridtune</source>
        <translation>Über &amp;gridtune</translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation>Dateien &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Edit Spec</source>
        <translation>Spec &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Export Header…</source>
        <translation>Header &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Import Settings…</source>
        <translation>&amp;Importeinstellungen…</translation>
    </message>
    <message>
        <source>&amp;Inspect…</source>
        <translation>&amp;Inspizieren…</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Measure Selected Configs</source>
        <translation>&amp;Markierte Konfigurationen messen</translation>
    </message>
    <message>
        <source>&amp;New Sweep…</source>
        <translation>&amp;Neuer Sweep…</translation>
    </message>
    <message>
        <source>&amp;Next Sweep</source>
        <translation>&amp;Nächster Sweep</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Pick the Selected Config</source>
        <translation>&amp;Markierte Konfiguration wählen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>&amp;Save Spec</source>
        <translation>Spec &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Save View As…</source>
        <translation>Ansicht &amp;speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>&amp;Sweep</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&lt;h3&gt;gridtune %1&lt;/h3&gt;&lt;p&gt;Tunes the launch configuration of GPU kernels.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later. The headers that you export are yours.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;gridtune %1&lt;/h3&gt;&lt;p&gt;Optimiert die Startkonfiguration von GPU-Kerneln.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU GPL, Version 3 oder neuer. Die exportierten Header gehören Ihnen.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;The German and Chinese texts are model-translated.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>About gridtune</source>
        <translation>Über gridtune</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>C&amp;lose Profile</source>
        <translation>&amp;Profil schließen</translation>
    </message>
    <message>
        <source>Compile for any architecture, with no GPU, and see registers and occupancy</source>
        <translation>Ohne GPU für eine beliebige Architektur kompilieren und Register und Occupancy ansehen</translation>
    </message>
    <message>
        <source>Copy View as &amp;CSV</source>
        <translation>Ansicht als &amp;CSV kopieren</translation>
    </message>
    <message>
        <source>Copy View as P&amp;icture</source>
        <translation>Ansicht als &amp;Bild kopieren</translation>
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
        <translation>&amp;Zweifelhafte Konfigurationen messen</translation>
    </message>
    <message>
        <source>Measure the configs that are noisy, tied with the best or missing</source>
        <translation>Die Konfigurationen messen, die verrauscht oder gleichauf mit der besten sind oder fehlen</translation>
    </message>
    <message>
        <source>Measure the neighbours of the selected configs</source>
        <translation>Die Nachbarn der markierten Konfigurationen messen</translation>
    </message>
    <message>
        <source>Measure the selected configs, also those that have a result</source>
        <translation>Die markierten Konfigurationen messen, auch solche mit Ergebnis</translation>
    </message>
    <message>
        <source>Measure what the spec asks for and the study lacks</source>
        <translation>Messen, was die Spec verlangt und der Studie fehlt</translation>
    </message>
    <message>
        <source>New Co&amp;mmand Sweep…</source>
        <translation>Neuer Befehls-S&amp;weep…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open studies, benchmark results, profiles, a spec or a kernel</source>
        <translation>Studien, Benchmark-Ergebnisse, Profile, eine Spec oder einen Kernel öffnen</translation>
    </message>
    <message>
        <source>Pre&amp;vious Sweep</source>
        <translation>&amp;Voriger Sweep</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>Be&amp;richt…</translation>
    </message>
    <message>
        <source>Refine &amp;Here</source>
        <translation>&amp;Hier verfeinern</translation>
    </message>
    <message>
        <source>Rem&amp;otes…</source>
        <translation>&amp;Remote-Rechner…</translation>
    </message>
    <message>
        <source>Rese&amp;t Pick</source>
        <translation>Wahl &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Run &amp;Afresh</source>
        <translation>Alles &amp;neu messen</translation>
    </message>
    <message>
        <source>Run an E&amp;xample</source>
        <translation>Beis&amp;piel ausführen</translation>
    </message>
    <message>
        <source>Save S&amp;tudy As…</source>
        <translation>Studie speichern &amp;unter…</translation>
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
        <translation>Anhalten und das bisher Gemessene behalten</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Tune a kernel of your own</source>
        <translation>Einen eigenen Kernel tunen</translation>
    </message>
    <message>
        <source>Write a report on all that is open</source>
        <translation>Einen Bericht über alles Geöffnete schreiben</translation>
    </message>
    <message>
        <source>Write the chosen configs as headers</source>
        <translation>Die gewählten Konfigurationen als Header schreiben</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>A thread has up to %1 of it, for spilled registers, local arrays or a stack. It is as slow as global memory.</source>
        <translation>Ein Thread belegt davon bis zu %1, für Spills, lokale Arrays oder einen Stack. Er ist so langsam wie globaler Speicher.</translation>
    </message>
    <message>
        <source>Idle lanes</source>
        <translation>Untätige Lanes</translation>
    </message>
    <message>
        <source>Its blocks fill only %1 of the %2 CUs. Split the work into more blocks.</source>
        <translation>Seine Blöcke füllen nur %1 der %2 CUs. Verteilen Sie die Arbeit auf mehr Blöcke.</translation>
    </message>
    <message>
        <source>Its blocks fill only %1 of the %2 SMs. Split the work into more blocks.</source>
        <translation>Seine Blöcke füllen nur %1 der %2 SMs. Verteilen Sie die Arbeit auf mehr Blöcke.</translation>
    </message>
    <message>
        <source>LDS caps the occupancy at %1.</source>
        <translation>LDS begrenzt die Occupancy auf %1.</translation>
    </message>
    <message>
        <source>More occupancy helps only a kernel that waits, so measure it.</source>
        <translation>Mehr Occupancy hilft nur einem Kernel, der wartet; messen Sie also nach.</translation>
    </message>
    <message>
        <source>Nothing stands out in what the file tells of this kernel's launch. The Roofline tab shows how far it is from its roof.</source>
        <translation>An dem, was die Datei über den Start dieses Kernels sagt, fällt nichts auf. Der Reiter „Roofline“ zeigt, wie weit er von seinem Dach entfernt ist.</translation>
    </message>
    <message>
        <source>Nsight Compute adds advice of its own:</source>
        <translation>Nsight Compute gibt eigene Hinweise:</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Registers and LDS each cap the occupancy at %1.</source>
        <translation>Register und LDS begrenzen die Occupancy jeweils auf %1.</translation>
    </message>
    <message>
        <source>Registers and shared memory each cap the occupancy at %1.</source>
        <translation>Register und Shared Memory begrenzen die Occupancy jeweils auf %1.</translation>
    </message>
    <message>
        <source>Registers cap the occupancy at %1.</source>
        <translation>Die Register begrenzen die Occupancy auf %1.</translation>
    </message>
    <message>
        <source>Scratch memory</source>
        <translation>Scratch-Speicher</translation>
    </message>
    <message>
        <source>Shared memory caps the occupancy at %1.</source>
        <translation>Shared Memory begrenzt die Occupancy auf %1.</translation>
    </message>
    <message>
        <source>Small grid</source>
        <translation>Kleines Grid</translation>
    </message>
    <message>
        <source>The block size, %1, is no multiple of a warp's %2 lanes.</source>
        <translation>Die Blockgröße, %1, ist kein Vielfaches der %2 Lanes eines Warps.</translation>
    </message>
    <message>
        <source>The block size, %1, is no multiple of a wavefront's %2 lanes.</source>
        <translation>Die Blockgröße, %1, ist kein Vielfaches der %2 Lanes einer Wavefront.</translation>
    </message>
    <message>
        <source>The block's size caps the occupancy at %1.</source>
        <translation>Die Blockgröße begrenzt die Occupancy auf %1.</translation>
    </message>
    <message>
        <source>With at most %1 bytes a block, it would be %2.</source>
        <translation>Mit höchstens %1 Bytes je Block läge sie bei %2.</translation>
    </message>
    <message>
        <source>With at most %1 registers a thread and %2 bytes a block, it would be %3.</source>
        <translation>Mit höchstens %1 Registern je Thread und %2 Bytes je Block läge sie bei %3.</translation>
    </message>
    <message>
        <source>With at most %1 registers a thread, it would be %2.</source>
        <translation>Mit höchstens %1 Registern je Thread läge sie bei %2.</translation>
    </message>
    <message>
        <source>from its launch</source>
        <translation>aus seinem Start abgeleitet</translation>
    </message>
    <message>
        <source>ncu estimates a speedup of %1%</source>
        <translation>ncu schätzt einen Speedup von %1%</translation>
    </message>
</context>
<context>
    <name>BarRowsDrawing</name>
    <message>
        <source>Rows are named by: %1.</source>
        <translation>Zeilen sind benannt nach: %1.</translation>
    </message>
</context>
<context>
    <name>CompareDrawing</name>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 gegenüber %2: %3</translation>
    </message>
    <message>
        <source>%1 against %2: %3; geometric mean %4×</source>
        <translation>%1 gegenüber %2: %3; geometrisches Mittel %4×</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 besser</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>%1 repeats</source>
        <translation>%1 Wiederholungen</translation>
    </message>
    <message>
        <source>%1 same</source>
        <translation>%1 gleich</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 unbekannt</translation>
    </message>
    <message>
        <source>%1 unmatched</source>
        <translation>%1 ohne Gegenstück</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 schlechter</translation>
    </message>
    <message>
        <source>%1% of the %2 peak</source>
        <translation>%1% des Spitzenwerts von %2</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unmatched</source>
        <translation>ohne Gegenstück</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (Basis)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%1 bis %2 von %3</translation>
    </message>
    <message>
        <source>%1, CPU timings</source>
        <translation>%1, CPU-Zeiten</translation>
    </message>
    <message>
        <source>Constant: %1</source>
        <translation>Konstant: %1</translation>
    </message>
    <message>
        <source>Differs: %1</source>
        <translation>Verschieden: %1</translation>
    </message>
    <message>
        <source>Figures: %1.</source>
        <translation>Werte: %1.</translation>
    </message>
    <message>
        <source>Figures: %1. The host's are CPU timings.</source>
        <translation>Werte: %1. Die des Hosts sind CPU-Zeiten.</translation>
    </message>
    <message>
        <source>Rows that lack a field of the axes are not drawn: %1 of %2. The bars and the table show them.</source>
        <translation>Zeilen, denen ein Feld der Achsen fehlt, sind nicht gezeichnet: %1 von %2. Die Balken und die Tabelle zeigen sie.</translation>
    </message>
    <message>
        <source>The filters show %1 of %2 rows, and the summary is of those.</source>
        <translation>Die Filter zeigen %1 von %2 Zeilen, und nur für diese gilt die Zusammenfassung.</translation>
    </message>
    <message>
        <source>Warning (1 of %1): %2</source>
        <translation>Warnung (1 von %1): %2</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>CompareWork</name>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>By File</source>
        <translation>Nach Datei</translation>
    </message>
    <message>
        <source>By Group</source>
        <translation>Nach Gruppe</translation>
    </message>
    <message>
        <source>By Profile</source>
        <translation>Nach Profil</translation>
    </message>
    <message>
        <source>By Target and Label</source>
        <translation>Nach Ziel und Label</translation>
    </message>
    <message>
        <source>Cannot compare: %1</source>
        <translation>Vergleich nicht möglich: %1</translation>
    </message>
    <message>
        <source>The filters hide every row.</source>
        <translation>Die Filter blenden alle Zeilen aus.</translation>
    </message>
    <message>
        <source>Tick at least two sides in the Sides menu.</source>
        <translation>Kreuzen Sie im Menü „Seiten“ mindestens zwei Seiten an.</translation>
    </message>
    <message>
        <source>What Is Open, and the Chosen Files</source>
        <translation>Geöffnetes und die gewählten Dateien</translation>
    </message>
</context>
<context>
    <name>ConvergenceCanvas</name>
    <message>
        <source>%1 configs. Number %2 was the first within %3 of the best of them.</source>
        <translation>%1 Konfigurationen. Nummer %2 lag als erste höchstens %3 hinter der besten von ihnen.</translation>
    </message>
    <message>
        <source>%1 configs. Number %2, after %3, was the first within %4 of the best of them.</source>
        <translation>%1 Konfigurationen. Nummer %2 lag, nach %3, als erste höchstens %4 hinter der besten von ihnen.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1, replayed</source>
        <translation>%1, Replay</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>A replay runs a strategy against these recorded results: the median of %1 seeds, and their range.</source>
        <translation>Ein Replay lässt eine Strategie auf diesen aufgezeichneten Ergebnissen laufen: der Median aus %1 Seeds und ihre Spanne.</translation>
    </message>
    <message>
        <source>No config has a result in every case yet.</source>
        <translation>Noch hat keine Konfiguration in jedem Fall ein Ergebnis.</translation>
    </message>
    <message>
        <source>The data does not say when each was measured.</source>
        <translation>Die Daten sagen nicht, wann jede gemessen wurde.</translation>
    </message>
    <message>
        <source>a config</source>
        <translation>eine Konfiguration</translation>
    </message>
    <message>
        <source>best</source>
        <translation>beste</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>bisher beste</translation>
    </message>
    <message>
        <source>configs measured</source>
        <translation>gemessene Konfigurationen</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>in the file's order</source>
        <translation>in der Reihenfolge der Datei</translation>
    </message>
    <message>
        <source>last run: %1</source>
        <translation>letzter Lauf: %1</translation>
    </message>
    <message>
        <source>on its own baseline</source>
        <translation>auf eigener Basis</translation>
    </message>
    <message>
        <source>seconds of sweeping</source>
        <translation>Sekunden des Sweeps</translation>
    </message>
    <message>
        <source>speedup %1</source>
        <translation>Speedup %1</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>"%1" must be a number above 0</source>
        <translation>"%1" muss eine Zahl über 0 sein</translation>
    </message>
    <message>
        <source>"%1" must be an object such as {"%2": 1000}</source>
        <translation>"%1" muss ein Objekt wie {"%2": 1000} sein</translation>
    </message>
    <message>
        <source>"arguments" lists %1, but %2 takes %3 (%4)</source>
        <translation>"arguments" nennt %1, aber %2 nimmt %3 (%4)</translation>
    </message>
    <message>
        <source>"arguments"%1: %2</source>
        <translation>"arguments"%1: %2</translation>
    </message>
    <message>
        <source>"argv" starts with the program alone, and no shell reads it</source>
        <translation>"argv" beginnt mit dem Programm allein, und keine Shell liest es</translation>
    </message>
    <message>
        <source>"auto", "rtc" or "offline"</source>
        <translation>"auto", "rtc" oder "offline"</translation>
    </message>
    <message>
        <source>"default", "none", or a kernel as {"function": ..., "launch": ...}</source>
        <translation>"default", "none" oder ein Kernel als {"function": ..., "launch": ...}</translation>
    </message>
    <message>
        <source>"depends" names %1, but there is no such file on %2</source>
        <translation>"depends" nennt %1, aber auf %2 gibt es keine solche Datei</translation>
    </message>
    <message>
        <source>"energy"; otherwise a command's objective is its first metric</source>
        <translation>"energy"; ansonsten ist die Zielgröße eines Befehls seine erste Metrik</translation>
    </message>
    <message>
        <source>"fields" describes one struct, passed by value; give an array of structs as a buffer of their members' type, or of "uint8"</source>
        <translation>"fields" beschreibt ein einzelnes, als Wert übergebenes Struct; geben Sie ein Array von Structs als Puffer vom Typ ihrer Member oder von "uint8" an</translation>
    </message>
    <message>
        <source>"higher" or "lower"</source>
        <translation>"higher" oder "lower"</translation>
    </message>
    <message>
        <source>"in", "out" or "inout"</source>
        <translation>"in", "out" oder "inout"</translation>
    </message>
    <message>
        <source>"time" or "energy"</source>
        <translation>"time" oder "energy"</translation>
    </message>
    <message>
        <source>$CXX names %1, which is not installed</source>
        <translation>$CXX nennt %1, das nicht installiert ist</translation>
    </message>
    <message>
        <source>%1 (%2) is not in the output</source>
        <translation>%1 (%2) steht nicht in der Ausgabe</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>%1 (for %2 of %3 kernels)</source>
        <translation>%1 (bei %2 von %3 Kerneln)</translation>
    </message>
    <message>
        <source>%1 (for C++ braces, write {{%2}})</source>
        <translation>%1 (für C++-Klammern schreiben Sie {{%2}})</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 gegenüber %2: %3</translation>
    </message>
    <message>
        <source>%1 against %2: %3; geometric mean %4×</source>
        <translation>%1 gegenüber %2: %3; geometrisches Mittel %4×</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be placed without "work": {"flops": ..., "bytes": ...} in the spec</source>
        <translation>%1 und %2 lassen sich ohne "work": {"flops": ..., "bytes": ...} in der Spec nicht einzeichnen</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 are not comparable, but were merged: %2 is %3 in one and %4 in the other</source>
        <translation>%1 sind nicht vergleichbar, wurden aber zusammengeführt: %2 ist in der einen %3 und in der anderen %4</translation>
    </message>
    <message>
        <source>%1 are not comparable, but were merged: their kernel sources differ</source>
        <translation>%1 sind nicht vergleichbar, wurden aber zusammengeführt: Ihre Kernel-Quelltexte unterscheiden sich</translation>
    </message>
    <message>
        <source>%1 argument</source>
        <translation>%1 Argument</translation>
    </message>
    <message>
        <source>%1 arguments</source>
        <translation>%1 Argumente</translation>
    </message>
    <message>
        <source>%1 assembly</source>
        <translation>%1-Assembler</translation>
    </message>
    <message>
        <source>%1 block</source>
        <translation>%1 Block</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 Blöcke</translation>
    </message>
    <message>
        <source>%1 bytes of %2</source>
        <translation>%1 Byte %2</translation>
    </message>
    <message>
        <source>%1 bytes of shared memory are more than the device's limit of %2</source>
        <translation>%1 Byte Shared Memory übersteigen die Grenze des Geräts von %2</translation>
    </message>
    <message>
        <source>%1 cannot be a name; use letters, digits and '_'</source>
        <translation>%1 kann kein Name sein; verwenden Sie Buchstaben, Ziffern und '_'</translation>
    </message>
    <message>
        <source>%1 cannot be a name; use letters, digits and '_', start with a letter, and avoid keywords</source>
        <translation>%1 kann kein Name sein; verwenden Sie Buchstaben, Ziffern und '_', beginnen Sie mit einem Buchstaben, und meiden Sie Schlüsselwörter</translation>
    </message>
    <message>
        <source>%1 cannot be a variable's name; use letters, digits and '_'</source>
        <translation>%1 kann kein Variablenname sein; verwenden Sie Buchstaben, Ziffern und '_'</translation>
    </message>
    <message>
        <source>%1 cannot be loaded: %2</source>
        <translation>%1 lässt sich nicht laden: %2</translation>
    </message>
    <message>
        <source>%1 cannot be placed without "work": {"flops": ..., "bytes": ...} in the spec</source>
        <translation>%1 lässt sich ohne "work": {"flops": ..., "bytes": ...} in der Spec nicht einzeichnen</translation>
    </message>
    <message>
        <source>%1 case</source>
        <translation>%1 Fall</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 Fälle</translation>
    </message>
    <message>
        <source>%1 cell</source>
        <translation>%1 Zelle</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
    <message>
        <source>%1 column</source>
        <translation>%1 Spalte</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 Spalten</translation>
    </message>
    <message>
        <source>%1 config</source>
        <translation>%1 Konfiguration</translation>
    </message>
    <message>
        <source>%1 configs</source>
        <translation>%1 Konfigurationen</translation>
    </message>
    <message>
        <source>%1 could not be measured: %2</source>
        <translation>%1 ließ sich nicht messen: %2</translation>
    </message>
    <message>
        <source>%1 could not be read in full, the first on line %2</source>
        <translation>%1 nicht vollständig lesbar, zuerst in Zeile %2</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 Gerät</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 Geräte</translation>
    </message>
    <message>
        <source>%1 did no floating-point work</source>
        <translation>%1: keine Gleitkommaarbeit</translation>
    </message>
    <message>
        <source>%1 did tensor work that was not counted</source>
        <translation>%1: Die Tensor-Arbeit wurde nicht gezählt</translation>
    </message>
    <message>
        <source>%1 disagrees with another file on which way '%2' is better</source>
        <translation>%1 widerspricht einer anderen Datei darin, in welche Richtung '%2' besser ist</translation>
    </message>
    <message>
        <source>%1 does not compile here:</source>
        <translation>%1 lässt sich hier nicht kompilieren:</translation>
    </message>
    <message>
        <source>%1 does not fit %2</source>
        <translation>%1 passt nicht in %2</translation>
    </message>
    <message>
        <source>%1 does not run on that machine</source>
        <translation>%1 läuft auf jenem Rechner nicht</translation>
    </message>
    <message>
        <source>%1 element</source>
        <translation>%1 Element</translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation>%1 Elemente</translation>
    </message>
    <message>
        <source>%1 ended with %2</source>
        <translation>%1 endete mit %2</translation>
    </message>
    <message>
        <source>%1 failed in some runs but not in others; the good runs count</source>
        <translation>%1: in manchen Läufen fehlgeschlagen, in anderen nicht; die guten Läufe zählen</translation>
    </message>
    <message>
        <source>%1 failed on %2</source>
        <translation>%1 auf %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 failed%2 (%3), so the sweep stopped: nothing could be checked against it</source>
        <translation>%1 ist%2 fehlgeschlagen (%3); der Sweep hielt daher an, denn nichts ließ sich daran prüfen</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1 field</source>
        <translation>%1 Feld</translation>
    </message>
    <message>
        <source>%1 fields</source>
        <translation>%1 Felder</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 Datei</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>%1 flagged as noisy: still ranked, but less certain than the rest</source>
        <translation>%1 als verrauscht markiert: bleibt in der Rangfolge, ist aber unsicherer als der Rest</translation>
    </message>
    <message>
        <source>%1 for %2, within %3% of each case's best (the fewest found); the loss is %4% at worst and %5% on average</source>
        <translation>%1 für %2, höchstens %3% hinter der besten jedes Falls (die kleinste gefundene Zahl); der Verlust beträgt schlimmstenfalls %4% und im Mittel %5%</translation>
    </message>
    <message>
        <source>%1 for %2, within %3% of each case's best; the loss is %4% at worst and %5% on average</source>
        <translation>%1 für %2, höchstens %3% hinter der besten jedes Falls; der Verlust beträgt schlimmstenfalls %4% und im Mittel %5%</translation>
    </message>
    <message>
        <source>%1 for '%2' is not that of an earlier file, which holds: %3</source>
        <translation>%1 für '%2' weicht von einer früheren Datei ab, und diese gilt: %3</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1, Quelle: %2</translation>
    </message>
    <message>
        <source>%1 gave a wrong result and cannot win in any case: %2</source>
        <translation>%1 mit falschem Ergebnis, daher in jedem Fall ausgeschieden: %2</translation>
    </message>
    <message>
        <source>%1 has '%2'</source>
        <translation>%1 hat '%2'</translation>
    </message>
    <message>
        <source>%1 has changed since the chosen config was measured; sweep again</source>
        <translation>%1 hat sich geändert, seit die gewählte Konfiguration gemessen wurde; wiederholen Sie den Sweep</translation>
    </message>
    <message>
        <source>%1 has no %2</source>
        <translation>%1 enthält kein %2</translation>
    </message>
    <message>
        <source>%1 has no counters of floating-point operations, so flops are unknown</source>
        <translation>%1 hat keine Zähler für Gleitkommaoperationen; die Flops sind daher unbekannt</translation>
    </message>
    <message>
        <source>%1 has no feature '%2'</source>
        <translation>%1 hat kein Feature '%2'</translation>
    </message>
    <message>
        <source>%1 has no free memory for a buffer of %2</source>
        <translation>%1 hat keinen freien Speicher für einen Puffer von %2</translation>
    </message>
    <message>
        <source>%1 has no power sensor that can be read, so energy cannot be metered</source>
        <translation>%1 hat keinen lesbaren Leistungssensor; Energie lässt sich daher nicht messen</translation>
    </message>
    <message>
        <source>%1 has no unit that gridtune knows, so it was not used</source>
        <translation>%1 hat keine Einheit, die gridtune kennt, und wurde daher nicht verwendet</translation>
    </message>
    <message>
        <source>%1 has none</source>
        <translation>%1 hat keine</translation>
    </message>
    <message>
        <source>%1 has one figure for all launches of a kernel, so each launch was given the mean</source>
        <translation>%1 hat einen Wert für alle Starts eines Kernels; jeder Start erhielt daher das Mittel</translation>
    </message>
    <message>
        <source>%1 have changed since the chosen config was measured; sweep again</source>
        <translation>%1 haben sich geändert, seit die gewählte Konfiguration gemessen wurde; wiederholen Sie den Sweep</translation>
    </message>
    <message>
        <source>%1 heading</source>
        <translation>%1 Überschrift</translation>
    </message>
    <message>
        <source>%1 headings</source>
        <translation>%1 Überschriften</translation>
    </message>
    <message>
        <source>%1 holds no sweep of %2 on %3</source>
        <translation>%1 enthält keinen Sweep von %2 auf %3</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 is 2**63 or more, which only an argument's value may be</source>
        <translation>%1 ist 2**63 oder mehr, was nur der Wert eines Arguments sein darf</translation>
    </message>
    <message>
        <source>%1 is a case field too; rename one of the two</source>
        <translation>%1 ist auch ein Feld eines Falls; benennen Sie eines der beiden um</translation>
    </message>
    <message>
        <source>%1 is a parameter, a case field or the device's too; rename it</source>
        <translation>%1 ist auch ein Parameter, ein Feld eines Falls oder eine Geräteeigenschaft; benennen Sie es um</translation>
    </message>
    <message>
        <source>%1 is a pointer; give the type of its elements, and a "count"</source>
        <translation>%1 ist ein Zeiger; geben Sie den Typ seiner Elemente und ein "count" an</translation>
    </message>
    <message>
        <source>%1 is a property of the device; choose another name</source>
        <translation>%1 ist eine Eigenschaft des Geräts; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>%1 is another file there</source>
        <translation>%1 ist dort eine andere Datei</translation>
    </message>
    <message>
        <source>%1 is gridtune %2 (protocol %3), and this is gridtune %4 (protocol %5)</source>
        <translation>%1 ist gridtune %2 (Protokoll %3), und dies ist gridtune %4 (Protokoll %5)</translation>
    </message>
    <message>
        <source>%1 is gridtune of an unknown version (protocol %2), and this is gridtune %3 (protocol %4)</source>
        <translation>%1 ist gridtune in unbekannter Version (Protokoll %2), und dies ist gridtune %3 (Protokoll %4)</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>%1 is left out: a header cannot tell it from '%2'</source>
        <translation>%1 wird ausgelassen: Ein Header kann es nicht von '%2' unterscheiden</translation>
    </message>
    <message>
        <source>%1 is missing there</source>
        <translation>%1 fehlt dort</translation>
    </message>
    <message>
        <source>%1 is no name of letters, digits and '_', or is listed twice</source>
        <translation>%1 ist kein Name aus Buchstaben, Ziffern und '_' oder steht doppelt da</translation>
    </message>
    <message>
        <source>%1 is not a macro's name; use letters, digits and '_'</source>
        <translation>%1 ist kein Makroname; verwenden Sie Buchstaben, Ziffern und '_'</translation>
    </message>
    <message>
        <source>%1 is not a number that fits 64 bits; write it like 4096, 0x1000 or 1.5e3</source>
        <translation>%1 ist keine Zahl, die in 64 Bit passt; schreiben Sie sie wie 4096, 0x1000 oder 1.5e3</translation>
    </message>
    <message>
        <source>%1 is not a whole number; round up with ceil_div(a, b), or down with a // b</source>
        <translation>%1 ist keine ganze Zahl; runden Sie mit ceil_div(a, b) auf oder mit a // b ab</translation>
    </message>
    <message>
        <source>%1 is not a working C++ compiler</source>
        <translation>%1 ist kein funktionierender C++-Compiler</translation>
    </message>
    <message>
        <source>%1 is not in target_arch in rocRAND's config_types.hpp; the headers compile only once it is</source>
        <translation>%1 steht nicht in target_arch in rocRANDs config_types.hpp; die Header kompilieren erst, wenn es dort steht</translation>
    </message>
    <message>
        <source>%1 is not part of the spec that this study holds, so it cannot be compiled again</source>
        <translation>%1 gehört nicht zu der Spec dieser Studie und lässt sich daher nicht erneut kompilieren</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2</source>
        <translation>%1 ist nicht verfügbar: %2</translation>
    </message>
    <message>
        <source>%1 is zero, negative, missing or not a number in %2, counted as failed</source>
        <translation>%1 ist in %2 null, negativ, nicht vorhanden oder keine Zahl; das zählt als Fehlschlag</translation>
    </message>
    <message>
        <source>%1 launches before the first %2 are in no event</source>
        <translation>%1 Starts vor dem ersten %2 gehören zu keinem Ereignis</translation>
    </message>
    <message>
        <source>%1 left the sweep: %2</source>
        <translation>%1 hat den Sweep verlassen: %2</translation>
    </message>
    <message>
        <source>%1 lie above the roof, at %2% of the %3 roof</source>
        <translation>%1 liegen über dem Dach, bei %2% des %3-Dachs</translation>
    </message>
    <message>
        <source>%1 lie above the roof, at up to %2% of the %3 roof</source>
        <translation>%1 liegen über dem Dach, bei bis zu %2% des %3-Dachs</translation>
    </message>
    <message>
        <source>%1 lies above the roof, at %2% of the %3 roof</source>
        <translation>%1 liegt über dem Dach, bei %2% des %3-Dachs</translation>
    </message>
    <message>
        <source>%1 lies above the roof, at up to %2% of the %3 roof</source>
        <translation>%1 liegt über dem Dach, bei bis zu %2% des %3-Dachs</translation>
    </message>
    <message>
        <source>%1 line</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 loses its configs by case; --per-case would renew them</source>
        <translation>%1 verliert seine Konfigurationen je Fall; --per-case würde sie erneuern</translation>
    </message>
    <message>
        <source>%1 may not be in target_arch in rocRAND's config_types.hpp; the headers compile only once it is</source>
        <translation>%1 steht vielleicht nicht in target_arch in rocRANDs config_types.hpp; die Header kompilieren erst, wenn es dort steht</translation>
    </message>
    <message>
        <source>%1 measured in only some cases cannot win: %2</source>
        <translation>%1 nur in einem Teil der Fälle gemessen, daher ausgeschieden: %2</translation>
    </message>
    <message>
        <source>%1 measurement</source>
        <translation>%1 Messung</translation>
    </message>
    <message>
        <source>%1 measurements</source>
        <translation>%1 Messungen</translation>
    </message>
    <message>
        <source>%1 name no target, and were merged as runs on one</source>
        <translation>%1 nennen kein Ziel und wurden als Läufe auf einem einzigen zusammengeführt</translation>
    </message>
    <message>
        <source>%1 needs a "count" (a buffer), a "value" (a scalar) or "fields" (a struct)</source>
        <translation>%1 braucht ein "count" (Puffer), einen "value" (Skalar) oder "fields" (Struct)</translation>
    </message>
    <message>
        <source>%1 number</source>
        <translation>%1 Zahl</translation>
    </message>
    <message>
        <source>%1 numbers</source>
        <translation>%1 Zahlen</translation>
    </message>
    <message>
        <source>%1 of %2 cases: %3</source>
        <translation>%1 von %2 Fällen: %3</translation>
    </message>
    <message>
        <source>%1 of %2 configs disagree about the output, so trust no timing yet: those that agree may be wrong too</source>
        <translation>%1 von %2 Konfigurationen weichen in der Ausgabe ab; trauen Sie also noch keiner Zeit: Auch die übereinstimmenden können falsch sein</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ beyond rtol %3 and atol %4; element %5 is %6, and should be %7</source>
        <translation>%1 von %2 Elementen weichen um mehr als rtol %3 und atol %4 ab; Element %5 ist %6 und sollte %7 sein</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ; element %3 is %4, and should be %5</source>
        <translation>%1 von %2 Elementen weichen ab; Element %3 ist %4 und sollte %5 sein</translation>
    </message>
    <message>
        <source>%1 of each case's best speed, worst case %2</source>
        <translation>%1 der besten Geschwindigkeit jedes Falls, schlechtester Fall %2</translation>
    </message>
    <message>
        <source>%1 of the default's speed, worst case %2</source>
        <translation>%1 der Geschwindigkeit des Standards, schlechtester Fall %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 on %2 (%3): %4 to measure, %5 to reuse</source>
        <translation>%1, %2 (%3): %4 zu messen, %5 wiederzuverwenden</translation>
    </message>
    <message>
        <source>%1 on %2 (%3): searching with %4, %5 to reuse</source>
        <translation>%1, %2 (%3): Suche mit %4, %5 wiederzuverwenden</translation>
    </message>
    <message>
        <source>%1 on %2 (%3; CPU timings): %4 to measure, %5 to reuse</source>
        <translation>%1, %2 (%3; CPU-Zeiten): %4 zu messen, %5 wiederzuverwenden</translation>
    </message>
    <message>
        <source>%1 on %2 (%3; CPU timings): searching with %4, %5 to reuse</source>
        <translation>%1, %2 (%3; CPU-Zeiten): Suche mit %4, %5 wiederzuverwenden</translation>
    </message>
    <message>
        <source>%1 on each %2: %3 of %4 warps</source>
        <translation>%1 je %2: %3 von %4 Warps</translation>
    </message>
    <message>
        <source>%1 on each %2: %3 of %4 wavefronts</source>
        <translation>%1 je %2: %3 von %4 Wavefronts</translation>
    </message>
    <message>
        <source>%1 on that machine</source>
        <translation>%1 auf jenem Rechner</translation>
    </message>
    <message>
        <source>%1 operations were counted in part, so launches that have any have unknown flops</source>
        <translation>Operationen in %1 wurden nur zum Teil gezählt; Starts mit solchen haben daher unbekannte Flops</translation>
    </message>
    <message>
        <source>%1 operations were not counted, so the flops leave them out</source>
        <translation>Operationen in %1 wurden nicht gezählt und fehlen daher in den Flops</translation>
    </message>
    <message>
        <source>%1 other config</source>
        <translation>%1 weitere Konfiguration</translation>
    </message>
    <message>
        <source>%1 other configs</source>
        <translation>%1 weitere Konfigurationen</translation>
    </message>
    <message>
        <source>%1 other kernel</source>
        <translation>%1 weiterer Kernel</translation>
    </message>
    <message>
        <source>%1 other kernels</source>
        <translation>%1 weitere Kernel</translation>
    </message>
    <message>
        <source>%1 other sweep</source>
        <translation>%1 weiterer Sweep</translation>
    </message>
    <message>
        <source>%1 other sweeps</source>
        <translation>%1 weitere Sweeps</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 reads '%2', which is no number</source>
        <translation>%1 lautet '%2', was keine Zahl ist</translation>
    </message>
    <message>
        <source>%1 regresses: %2 of the default in %3</source>
        <translation>%1 ist eine Regression: %2 des Standards bei %3</translation>
    </message>
    <message>
        <source>%1 repeats figures of %2, which were counted once</source>
        <translation>%1 wiederholt Werte von %2, die einmal gezählt wurden</translation>
    </message>
    <message>
        <source>%1 result</source>
        <translation>%1 Ergebnis</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 Ergebnisse</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 run</source>
        <translation>%1 Lauf</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 Läufe</translation>
    </message>
    <message>
        <source>%1 static and %2 dynamic bytes of shared memory are more than the device's limit of %3</source>
        <translation>%1 statische und %2 dynamische Byte Shared Memory übersteigen die Grenze des Geräts von %3</translation>
    </message>
    <message>
        <source>%1 taken while the device was throttled: still ranked, but at a lower clock</source>
        <translation>%1 bei gedrosseltem Gerät: bleibt in der Rangfolge, aber mit niedrigerem Takt</translation>
    </message>
    <message>
        <source>%1 takes %2 argument(s), not %3</source>
        <translation>%1 nimmt %2 Argument(e), nicht %3</translation>
    </message>
    <message>
        <source>%1 takes %2 arguments, but was given %3</source>
        <translation>%1 nimmt %2 Argumente, erhielt aber %3</translation>
    </message>
    <message>
        <source>%1 takes %2 or more argument(s), not %3</source>
        <translation>%1 nimmt %2 oder mehr Argumente, nicht %3</translation>
    </message>
    <message>
        <source>%1 threads of %2 registers each do not fit one %3; a block of that size allows %4</source>
        <translation>%1 Threads mit je %2 Registern passen nicht auf eine Einheit (%3); ein Block dieser Größe erlaubt %4</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>%1 Wert</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 Werte</translation>
    </message>
    <message>
        <source>%1 was not measured</source>
        <translation>%1 wurde nicht gemessen</translation>
    </message>
    <message>
        <source>%1 was tuned on '%2' before; that config is replaced</source>
        <translation>%1 wurde zuvor auf '%2' getunt; diese Konfiguration wird ersetzt</translation>
    </message>
    <message>
        <source>%1 wave</source>
        <translation>%1 Welle</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 Wellen</translation>
    </message>
    <message>
        <source>%1 with a missing, zero or negative figure: counted as runtime_failed</source>
        <translation>%1 mit fehlendem oder negativem Wert oder null: als runtime_failed gezählt</translation>
    </message>
    <message>
        <source>%1 → %2 instructions</source>
        <translation>%1 → %2 Befehle</translation>
    </message>
    <message>
        <source>%1, and holds no launches</source>
        <translation>%1 und enthält keine Starts</translation>
    </message>
    <message>
        <source>%1, and no other row can be read</source>
        <translation>%1, und keine andere Zeile ist lesbar</translation>
    </message>
    <message>
        <source>%1, not kernel launches</source>
        <translation>%1, keine Kernel-Starts</translation>
    </message>
    <message>
        <source>%1, or check the arguments' order</source>
        <translation>%1, oder prüfen Sie die Reihenfolge der Argumente</translation>
    </message>
    <message>
        <source>%1, which holds numbers up to %2</source>
        <translation>%1, das Zahlen bis %2 fasst</translation>
    </message>
    <message>
        <source>%1, which holds the integers from %2 to %3</source>
        <translation>%1, das die ganzen Zahlen von %2 bis %3 fasst</translation>
    </message>
    <message>
        <source>%1=%2 is the highest tried</source>
        <translation>%1=%2 ist der höchste versuchte Wert</translation>
    </message>
    <message>
        <source>%1=%2 is the lowest tried</source>
        <translation>%1=%2 ist der niedrigste versuchte Wert</translation>
    </message>
    <message>
        <source>%1× %2 by mean speedup</source>
        <translation>%1× %2 nach mittlerem Speedup</translation>
    </message>
    <message>
        <source>%1× %2 by mean speedup, which is within noise</source>
        <translation>%1× %2 nach mittlerem Speedup, was im Rauschen liegt</translation>
    </message>
    <message>
        <source>%1× %2, which is within noise</source>
        <translation>%1× %2, was im Rauschen liegt</translation>
    </message>
    <message>
        <source>'%1' could be %2 or %3</source>
        <translation>'%1' könnte %2 oder %3 sein</translation>
    </message>
    <message>
        <source>'%1' has %2 on %3, but %4 on another side</source>
        <translation>'%1' hat auf %3 %2, auf einer anderen Seite aber %4</translation>
    </message>
    <message>
        <source>'%1' has a decimal comma, but '%2' in the same column has a decimal point</source>
        <translation>'%1' hat ein Dezimalkomma, '%2' in derselben Spalte aber einen Dezimalpunkt</translation>
    </message>
    <message>
        <source>'%1' has no unit, so no time is shown</source>
        <translation>'%1' hat keine Einheit; daher wird keine Zeit gezeigt</translation>
    </message>
    <message>
        <source>'%1' has too many values</source>
        <translation>'%1' hat zu viele Werte</translation>
    </message>
    <message>
        <source>'%1' has two values in one config</source>
        <translation>'%1' hat in einer Konfiguration zwei Werte</translation>
    </message>
    <message>
        <source>'%1' holds text, so it cannot be a metric</source>
        <translation>'%1' enthält Text und kann daher keine Metrik sein</translation>
    </message>
    <message>
        <source>'%1' in the column '%2' %3</source>
        <translation>'%1' in der Spalte '%2' %3</translation>
    </message>
    <message>
        <source>'%1' in the column '%2' is not a number</source>
        <translation>'%1' in der Spalte '%2' ist keine Zahl</translation>
    </message>
    <message>
        <source>'%1' is a pointer to pointers, which a spec cannot fill; tune a kernel that takes the buffers themselves</source>
        <translation>'%1' ist ein Zeiger auf Zeiger, den eine Spec nicht füllen kann; tunen Sie einen Kernel, der die Puffer selbst nimmt</translation>
    </message>
    <message>
        <source>'%1' is left out: it cannot be a rocRAND target_arch, such as gfx90a</source>
        <translation>'%1' wird ausgelassen: Es kann keine target_arch von rocRAND sein, wie gfx90a</translation>
    </message>
    <message>
        <source>'%1' is no architecture that gridtune knows</source>
        <translation>'%1' ist keine Architektur, die gridtune kennt</translation>
    </message>
    <message>
        <source>'%1' is no config</source>
        <translation>'%1' ist keine Konfiguration</translation>
    </message>
    <message>
        <source>'%1' is no field here</source>
        <translation>'%1' ist hier kein Feld</translation>
    </message>
    <message>
        <source>'%1' is no metric</source>
        <translation>'%1' ist keine Metrik</translation>
    </message>
    <message>
        <source>'%1' is no unit of time</source>
        <translation>'%1' ist keine Zeiteinheit</translation>
    </message>
    <message>
        <source>'%1' is not a group's default config</source>
        <translation>'%1' ist nicht die Standardkonfiguration einer Gruppe</translation>
    </message>
    <message>
        <source>'%1' is not a parameter's value</source>
        <translation>'%1' ist nicht der Wert eines Parameters</translation>
    </message>
    <message>
        <source>'%1' is not an architecture; they look like gfx90a, gfx942:xnack- and sm_90</source>
        <translation>'%1' ist keine Architektur; diese sehen aus wie gfx90a, gfx942:xnack- und sm_90</translation>
    </message>
    <message>
        <source>'%1' under %2</source>
        <translation>'%1' unter %2</translation>
    </message>
    <message>
        <source>',' or '%1'</source>
        <translation>',' oder '%1'</translation>
    </message>
    <message>
        <source>':' after the key</source>
        <translation>':' nach dem Schlüssel</translation>
    </message>
    <message>
        <source>'gridtune devices' lists the devices</source>
        <translation>'gridtune devices' listet die Geräte auf</translation>
    </message>
    <message>
        <source>'gridtune info' lists each file's</source>
        <translation>'gridtune info' listet die jeder Datei auf</translation>
    </message>
    <message>
        <source>'gridtune info' lists them; a study's roles are fixed</source>
        <translation>'gridtune info' listet sie auf; die Rollen einer Studie liegen fest</translation>
    </message>
    <message>
        <source>'gridtune profile' reads it</source>
        <translation>'gridtune profile' liest es</translation>
    </message>
    <message>
        <source>'gridtune sweep' takes them</source>
        <translation>'gridtune sweep' nimmt sie vor</translation>
    </message>
    <message>
        <source>'in' needs a list on its right, such as [1, 2], but found %1</source>
        <translation>'in' braucht rechts eine Liste, etwa [1, 2]; gefunden wurde aber %1</translation>
    </message>
    <message>
        <source>(%1), then (%2)</source>
        <translation>(%1), dann (%2)</translation>
    </message>
    <message>
        <source>(CPU timings)</source>
        <translation>(CPU-Zeiten)</translation>
    </message>
    <message>
        <source>(Estimated local speedup, of this part of the GPU alone: %1%.)</source>
        <translation>(Geschätzter lokaler Speedup, allein dieses Teils der GPU: %1%.)</translation>
    </message>
    <message>
        <source>(in no range)</source>
        <translation>(in keinem Bereich)</translation>
    </message>
    <message>
        <source>--by splits studies and benchmark results, not profiles</source>
        <translation>--by teilt Studien und Benchmark-Ergebnisse auf, keine Profile</translation>
    </message>
    <message>
        <source>--dry-run without them shows what there is</source>
        <translation>--dry-run ohne sie zeigt, was es gibt</translation>
    </message>
    <message>
        <source>--fresh measures all on one machine</source>
        <translation>--fresh misst alles auf einem Rechner</translation>
    </message>
    <message>
        <source>--fresh measures all together</source>
        <translation>--fresh misst alle gemeinsam</translation>
    </message>
    <message>
        <source>--match best compares each side's best config in each case, and --role COLUMN=ignore leaves out a column</source>
        <translation>--match best vergleicht die beste Konfiguration jeder Seite in jedem Fall, und --role COLUMN=ignore lässt eine Spalte aus</translation>
    </message>
    <message>
        <source>--objective COLUMN settles that</source>
        <translation>--objective COLUMN legt das fest</translation>
    </message>
    <message>
        <source>--role COLUMN=ROLE settles a guess</source>
        <translation>--role COLUMN=ROLE legt eine Vermutung fest</translation>
    </message>
    <message>
        <source>1 launch before the first %1 is in no event</source>
        <translation>1 Start vor dem ersten %1 gehört zu keinem Ereignis</translation>
    </message>
    <message>
        <source>1 to 3 dimensions</source>
        <translation>1 bis 3 Dimensionen</translation>
    </message>
    <message>
        <source>8-bit floating point</source>
        <translation>8-Bit-Gleitkomma</translation>
    </message>
    <message>
        <source>A file's own interval covers the noise within one measurement, not that from run to run</source>
        <translation>Das eigene Intervall einer Datei erfasst das Rauschen innerhalb einer Messung, nicht das von Lauf zu Lauf</translation>
    </message>
    <message>
        <source>A five-point 2-D stencil: the block's shape and the rows that a thread walks</source>
        <translation>Ein 2-D-Stencil mit fünf Punkten: die Form des Blocks und die Zeilen je Thread</translation>
    </message>
    <message>
        <source>A histogram of bytes with atomics, for evenly spread values and for crowded ones</source>
        <translation>Ein Histogramm von Bytes mit Atomics, für gleichverteilte und für gehäufte Werte</translation>
    </message>
    <message>
        <source>A kernel's label is given by --label</source>
        <translation>Das Label eines Kernels wird mit --label angegeben</translation>
    </message>
    <message>
        <source>A kernel's launches cover the noise within one profiled run, not that from run to run</source>
        <translation>Die Starts eines Kernels erfassen das Rauschen innerhalb eines profilierten Laufs, nicht das von Lauf zu Lauf</translation>
    </message>
    <message>
        <source>A profile can be compared only with another profile</source>
        <translation>Ein Profil lässt sich nur mit einem anderen Profil vergleichen</translation>
    </message>
    <message>
        <source>A profile made with --set roofline holds its own roofs</source>
        <translation>Ein mit --set roofline erstelltes Profil enthält eigene Dächer</translation>
    </message>
    <message>
        <source>A reference kernel ("verify") is given each config's own arguments</source>
        <translation>Ein Referenz-Kernel ("verify") erhält die eigenen Argumente jeder Konfiguration</translation>
    </message>
    <message>
        <source>A sweep whose spec states its "work" gets a point on any device</source>
        <translation>Ein Sweep, dessen Spec "work" angibt, erhält auf jedem Gerät einen Punkt</translation>
    </message>
    <message>
        <source>A tiled matrix product: tiles and work per thread, up to the occupancy cliffs</source>
        <translation>Matrixprodukt: Kacheln und Arbeit je Thread, bis zur Occupancy-Klippe</translation>
    </message>
    <message>
        <source>A tiled matrix transpose: tile size, rows per block, and padding against bank conflicts</source>
        <translation>Transposition: Kachelgröße, Zeilen je Block, Padding gegen Bankkonflikte</translation>
    </message>
    <message>
        <source>AMD counts hits in the Infinity Cache as DRAM traffic</source>
        <translation>AMD zählt Treffer im Infinity Cache als DRAM-Verkehr</translation>
    </message>
    <message>
        <source>AMD counts idle lanes as working, and packed instructions can beat a roof</source>
        <translation>AMD zählt untätige Lanes als arbeitend, und gepackte Befehle können ein Dach übertreffen</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>API-Aufrufe</translation>
    </message>
    <message>
        <source>API calls on the CPU</source>
        <translation>API-Aufrufe auf der CPU</translation>
    </message>
    <message>
        <source>Add "%1" to "work" in its spec, and run it again</source>
        <translation>Ergänzen Sie "%1" unter "work" in seiner Spec, und führen Sie ihn erneut aus</translation>
    </message>
    <message>
        <source>Add "parameters" to its spec, and sweep again</source>
        <translation>Ergänzen Sie "parameters" in der Spec, und führen Sie den Sweep erneut aus</translation>
    </message>
    <message>
        <source>Add --csv to ncu's command, --format csv to nsys stats, or --csv --print-gpu-trace to nvprof</source>
        <translation>Ergänzen Sie --csv bei ncu, --format csv bei nsys stats oder --csv --print-gpu-trace bei nvprof</translation>
    </message>
    <message>
        <source>Add --section SpeedOfLight_HierarchicalTensorRooflineChart to ncu</source>
        <translation>Geben Sie ncu zusätzlich --section SpeedOfLight_HierarchicalTensorRooflineChart</translation>
    </message>
    <message>
        <source>Add a pass: rocprofv3 --pmc %1 -- PROGRAM</source>
        <translation>Fügen Sie einen Durchgang hinzu: rocprofv3 --pmc %1 -- PROGRAM</translation>
    </message>
    <message>
        <source>Add a pass: rocprofv3 --pmc FETCH_SIZE -- PROGRAM</source>
        <translation>Fügen Sie einen Durchgang hinzu: rocprofv3 --pmc FETCH_SIZE -- PROGRAM</translation>
    </message>
    <message>
        <source>Add a pass: rocprofv3 --pmc GL2C_EA_RDREQ_32B_sum GL2C_EA_RDREQ_64B_sum GL2C_EA_RDREQ_128B_sum GL2C_EA_RDREQ_256B_sum -- PROGRAM</source>
        <translation>Fügen Sie einen Durchgang hinzu: rocprofv3 --pmc GL2C_EA_RDREQ_32B_sum GL2C_EA_RDREQ_64B_sum GL2C_EA_RDREQ_128B_sum GL2C_EA_RDREQ_256B_sum -- PROGRAM</translation>
    </message>
    <message>
        <source>Add a pass: rocprofv3 --pmc TCC_EA0_RDREQ_32B_sum TCC_EA0_RDREQ_64B_sum TCC_EA0_RDREQ_128B_sum -- PROGRAM</source>
        <translation>Fügen Sie einen Durchgang hinzu: rocprofv3 --pmc TCC_EA0_RDREQ_32B_sum TCC_EA0_RDREQ_64B_sum TCC_EA0_RDREQ_128B_sum -- PROGRAM</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Ergänzen Sie sie</translation>
    </message>
    <message>
        <source>Add it to ncu's --metrics</source>
        <translation>Fügen Sie es den --metrics von ncu hinzu</translation>
    </message>
    <message>
        <source>Add that value to "parameters", or loosen the constraints</source>
        <translation>Fügen Sie diesen Wert zu "parameters" hinzu, oder lockern Sie die Bedingungen</translation>
    </message>
    <message>
        <source>Add yours to %1, or give its peaks</source>
        <translation>Tragen Sie Ihres in %1 ein, oder geben Sie seine Spitzenwerte an</translation>
    </message>
    <message>
        <source>All %1 intervals hold together with 95% confidence</source>
        <translation>Alle %1 Intervalle gelten gemeinsam mit 95% Konfidenz</translation>
    </message>
    <message>
        <source>Allocating device memory</source>
        <translation>Das Anfordern von Gerätespeicher</translation>
    </message>
    <message>
        <source>Allocating pinned memory</source>
        <translation>Das Anfordern von Pinned Memory</translation>
    </message>
    <message>
        <source>Also, the device has %1 compute units where the %2 has %3, so the compute roofs are scaled</source>
        <translation>Außerdem hat das Gerät %1 Compute Units, %2 dagegen %3; die Rechendächer sind daher skaliert</translation>
    </message>
    <message>
        <source>Argument %1 of %2 has %3 bytes, but was given %4</source>
        <translation>Argument %1 von %2 hat %3 Byte, erhielt aber %4</translation>
    </message>
    <message>
        <source>Asking for HIP's version</source>
        <translation>Die Abfrage der HIP-Version</translation>
    </message>
    <message>
        <source>Asking for a kernel's limits</source>
        <translation>Die Abfrage der Grenzen eines Kernels</translation>
    </message>
    <message>
        <source>Asking for device attribute %1</source>
        <translation>Die Abfrage des Geräteattributs %1</translation>
    </message>
    <message>
        <source>Asking for the device's memory</source>
        <translation>Die Abfrage des Gerätespeichers</translation>
    </message>
    <message>
        <source>Asking for the device's name</source>
        <translation>Die Abfrage des Gerätenamens</translation>
    </message>
    <message>
        <source>Asking for the device's properties</source>
        <translation>Die Abfrage der Geräteeigenschaften</translation>
    </message>
    <message>
        <source>At most %1 would give %2</source>
        <translation>Höchstens %1 ergäben %2</translation>
    </message>
    <message>
        <source>Both cells are the same config</source>
        <translation>Beide Zellen sind dieselbe Konfiguration</translation>
    </message>
    <message>
        <source>Both have the same %1 instructions</source>
        <translation>Beide haben dieselben %1 Befehle</translation>
    </message>
    <message>
        <source>Both have the same %1 instructions, in another order or with other operands</source>
        <translation>Beide haben dieselben %1 Befehle, in anderer Reihenfolge oder mit anderen Operanden</translation>
    </message>
    <message>
        <source>CPU figures from probe kernels, %1</source>
        <translation>CPU-Werte aus Sonden-Kerneln, %1</translation>
    </message>
    <message>
        <source>CPU timings of the host are compared with another device's</source>
        <translation>CPU-Zeiten des Hosts werden mit denen eines anderen Geräts verglichen</translation>
    </message>
    <message>
        <source>CUDA error %1</source>
        <translation>CUDA-Fehler %1</translation>
    </message>
    <message>
        <source>CUDA finds no NVIDIA GPU: check nvidia-smi and CUDA_VISIBLE_DEVICES</source>
        <translation>CUDA findet keine NVIDIA-GPU: Prüfen Sie nvidia-smi und CUDA_VISIBLE_DEVICES</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Nicht genügend Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Check its name, its port and the network</source>
        <translation>Prüfen Sie seinen Namen, seinen Port und das Netzwerk</translation>
    </message>
    <message>
        <source>Check that it is a gridtune program</source>
        <translation>Prüfen Sie, ob er ein gridtune-Programm ist</translation>
    </message>
    <message>
        <source>Check that it was not cut short</source>
        <translation>Prüfen Sie, ob sie abgeschnitten wurde</translation>
    </message>
    <message>
        <source>Check that nvidia-smi shows its power, or sweep without energy</source>
        <translation>Prüfen Sie, ob nvidia-smi ihre Leistung zeigt, oder messen Sie ohne Energie</translation>
    </message>
    <message>
        <source>Check that sysfs has its hwmon folder, or sweep without energy</source>
        <translation>Prüfen Sie, ob sysfs ihren hwmon-Ordner hat, oder messen Sie ohne Energie</translation>
    </message>
    <message>
        <source>Check that the file and its folder can be written</source>
        <translation>Prüfen Sie, ob die Datei und ihr Ordner beschreibbar sind</translation>
    </message>
    <message>
        <source>Check that the launcher works in a terminal without asking anything</source>
        <translation>Prüfen Sie, ob der Launcher in einem Terminal ohne Rückfragen funktioniert</translation>
    </message>
    <message>
        <source>Check that the launcher works in a terminal, and that %1 is gridtune</source>
        <translation>Prüfen Sie, ob der Launcher in einem Terminal funktioniert und ob %1 gridtune ist</translation>
    </message>
    <message>
        <source>Check that the program ran a kernel and ended normally, and that the profiler's filters let it through</source>
        <translation>Prüfen Sie, ob das Programm einen Kernel ausgeführt hat und normal endete und ob die Filter des Profilers ihn durchließen</translation>
    </message>
    <message>
        <source>Check that the program ran a kernel, and that the profiler's filters let it through</source>
        <translation>Prüfen Sie, ob das Programm einen Kernel ausgeführt hat und ob die Filter des Profilers ihn durchließen</translation>
    </message>
    <message>
        <source>Check that the spec's grid covers all the work, and the sizes of its buffers</source>
        <translation>Prüfen Sie, ob das Grid der Spec die ganze Arbeit abdeckt, und die Größen ihrer Puffer</translation>
    </message>
    <message>
        <source>Check that they do the same work</source>
        <translation>Prüfen Sie, ob sie dieselbe Arbeit leisten</translation>
    </message>
    <message>
        <source>Check the arguments' roles, fills and sizes</source>
        <translation>Prüfen Sie Rollen, Füllungen und Größen der Argumente</translation>
    </message>
    <message>
        <source>Check the launcher's options</source>
        <translation>Prüfen Sie die Optionen des Launchers</translation>
    </message>
    <message>
        <source>Choose a GPU with --device, or sweep without energy</source>
        <translation>Wählen Sie mit --device eine GPU, oder messen Sie ohne Energie</translation>
    </message>
    <message>
        <source>Choose a device from the table, give its peaks, or measure them on it:</source>
        <translation>Wählen Sie ein Gerät aus der Tabelle, geben Sie seine Spitzenwerte an, oder messen Sie sie darauf:</translation>
    </message>
    <message>
        <source>Choose another folder, or replace it with --force</source>
        <translation>Wählen Sie einen anderen Ordner, oder ersetzen Sie sie mit --force</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Choose from %1</source>
        <translation>Zur Wahl stehen %1</translation>
    </message>
    <message>
        <source>Choose with a pick, --label or --device, or serve both with --policy portable</source>
        <translation>Entscheiden Sie per Wahl, --label oder --device, oder bedienen Sie beide mit --policy portable</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Schließen Sie es</translation>
    </message>
    <message>
        <source>Close it, or remove it</source>
        <translation>Schließen oder entfernen Sie es</translation>
    </message>
    <message>
        <source>Collect them with: ncu --csv --section LaunchStats --section Occupancy --metrics gpu__time_duration.sum APP</source>
        <translation>Erfassen Sie sie mit: ncu --csv --section LaunchStats --section Occupancy --metrics gpu__time_duration.sum APP</translation>
    </message>
    <message>
        <source>Collect those with: nvprof --print-gpu-trace --csv --log-file trace.csv APP</source>
        <translation>Erfassen Sie diese mit: nvprof --print-gpu-trace --csv --log-file trace.csv APP</translation>
    </message>
    <message>
        <source>Collect with: rocprofv3 --pmc FETCH_SIZE -- PROGRAM</source>
        <translation>Erfassen Sie mit: rocprofv3 --pmc FETCH_SIZE -- PROGRAM</translation>
    </message>
    <message>
        <source>Confirmed configs were timed side by side; others may be off by that much</source>
        <translation>Bestätigte Konfigurationen wurden nebeneinander gemessen; andere können um so viel abweichen</translation>
    </message>
    <message>
        <source>Copy it again from where it was made</source>
        <translation>Kopieren Sie sie erneut von dort, wo sie entstanden ist</translation>
    </message>
    <message>
        <source>Copy it again once the profiler has ended, or export it with: rocpd convert -i FILE --output-format csv</source>
        <translation>Kopieren Sie sie erneut, wenn der Profiler beendet ist, oder exportieren Sie sie mit: rocpd convert -i FILE --output-format csv</translation>
    </message>
    <message>
        <source>Copy the portable build there, and name it with --worker-path</source>
        <translation>Kopieren Sie den portablen Build dorthin, und nennen Sie ihn mit --worker-path</translation>
    </message>
    <message>
        <source>Copying from the device</source>
        <translation>Das Kopieren vom Gerät</translation>
    </message>
    <message>
        <source>Copying on the device</source>
        <translation>Das Kopieren auf dem Gerät</translation>
    </message>
    <message>
        <source>Copying to the device</source>
        <translation>Das Kopieren zum Gerät</translation>
    </message>
    <message>
        <source>Correct "cwd"</source>
        <translation>Korrigieren Sie "cwd"</translation>
    </message>
    <message>
        <source>Correct it, or "verify" in the spec</source>
        <translation>Korrigieren Sie ihn oder "verify" in der Spec</translation>
    </message>
    <message>
        <source>Correct its "type"</source>
        <translation>Korrigieren Sie seinen "type"</translation>
    </message>
    <message>
        <source>Correct its "type" or "count"</source>
        <translation>Korrigieren Sie "type" oder "count"</translation>
    </message>
    <message>
        <source>Correct the kernel or the spec, or make "default" a config that works</source>
        <translation>Korrigieren Sie den Kernel oder die Spec, oder machen Sie eine funktionierende Konfiguration zum "default"</translation>
    </message>
    <message>
        <source>Creating a stream</source>
        <translation>Das Anlegen eines Streams</translation>
    </message>
    <message>
        <source>Creating an event</source>
        <translation>Das Anlegen eines Events</translation>
    </message>
    <message>
        <source>DRAM bytes</source>
        <translation>DRAM-Bytes</translation>
    </message>
    <message>
        <source>DRAM reads are unknown: on gfx950 only the counters by size tell their bytes</source>
        <translation>DRAM-Lesezugriffe sind unbekannt: Auf gfx950 ergeben nur die Zähler nach Größe ihre Bytes</translation>
    </message>
    <message>
        <source>DRAM reads are unknown: requests were counted, but not all their sizes</source>
        <translation>DRAM-Lesezugriffe sind unbekannt: Anfragen wurden gezählt, aber nicht alle ihre Größen</translation>
    </message>
    <message>
        <source>DRAM reads come from FETCH_SIZE, which many ROCm releases halve on this GPU: the bytes may be too few, and the intensity too high</source>
        <translation>DRAM-Lesezugriffe stammen aus FETCH_SIZE, das viele ROCm-Versionen auf dieser GPU halbieren: Die Bytes können zu wenige und die Intensität zu hoch sein</translation>
    </message>
    <message>
        <source>DRAM, L2 and L1</source>
        <translation>DRAM, L2 und L1</translation>
    </message>
    <message>
        <source>Did you mean "%1"?</source>
        <translation>Meinten Sie "%1"?</translation>
    </message>
    <message>
        <source>Did you mean '%1'?</source>
        <translation>Meinten Sie '%1'?</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Plattenkontingent überschritten</translation>
    </message>
    <message>
        <source>Each side needs a default config; --defaults names one</source>
        <translation>Jede Seite braucht eine Standardkonfiguration; --defaults nennt eine</translation>
    </message>
    <message>
        <source>Every thread that goes on must reach the same __syncthreads()</source>
        <translation>Jeder Thread, der weiterläuft, muss dasselbe __syncthreads() erreichen</translation>
    </message>
    <message>
        <source>Export it with: nsys stats --report cuda_gpu_trace --format csv --output . REPORT, or nvprof --import-profile REPORT --print-gpu-trace --csv --log-file trace.csv</source>
        <translation>Exportieren Sie ihn mit: nsys stats --report cuda_gpu_trace --format csv --output . REPORT, oder nvprof --import-profile REPORT --print-gpu-trace --csv --log-file trace.csv</translation>
    </message>
    <message>
        <source>Export the report again, and keep its units</source>
        <translation>Exportieren Sie den Bericht erneut, und behalten Sie seine Einheiten</translation>
    </message>
    <message>
        <source>Export the report with: ncu --import REPORT --csv --page raw --print-units base</source>
        <translation>Exportieren Sie den Bericht mit: ncu --import REPORT --csv --page raw --print-units base</translation>
    </message>
    <message>
        <source>Export the trace, or ncu's page without --print-summary</source>
        <translation>Exportieren Sie den Trace oder die Seite von ncu ohne --print-summary</translation>
    </message>
    <message>
        <source>Export those with: nsys stats --report cuda_gpu_trace --format csv --output . REPORT</source>
        <translation>Exportieren Sie diese mit: nsys stats --report cuda_gpu_trace --format csv --output . REPORT</translation>
    </message>
    <message>
        <source>Export with --page raw</source>
        <translation>Exportieren Sie mit --page raw</translation>
    </message>
    <message>
        <source>Export with --print-summary per-kernel for true totals</source>
        <translation>Exportieren Sie mit --print-summary per-kernel, um wahre Summen zu erhalten</translation>
    </message>
    <message>
        <source>Export without --print-summary for exact ones</source>
        <translation>Exportieren Sie ohne --print-summary, um genaue zu erhalten</translation>
    </message>
    <message>
        <source>FETCH_SIZE is 0 throughout, a known fault on gfx12, so DRAM reads are unknown</source>
        <translation>FETCH_SIZE ist durchgehend 0, ein bekannter Fehler auf gfx12; DRAM-Lesezugriffe sind daher unbekannt</translation>
    </message>
    <message>
        <source>FP32 and FP64</source>
        <translation>FP32 und FP64</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Die Datei existiert bereits</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>Finding the device</source>
        <translation>Die Suche nach dem Gerät</translation>
    </message>
    <message>
        <source>Finding the kernel %1</source>
        <translation>Die Suche nach dem Kernel %1</translation>
    </message>
    <message>
        <source>Finding the symbol %1</source>
        <translation>Die Suche nach dem Symbol %1</translation>
    </message>
    <message>
        <source>Flushing the cache</source>
        <translation>Das Leeren des Caches</translation>
    </message>
    <message>
        <source>Free some disk space, and run the same command again</source>
        <translation>Schaffen Sie Platz auf dem Datenträger, und führen Sie denselben Befehl erneut aus</translation>
    </message>
    <message>
        <source>GPU %1, stream</source>
        <translation>GPU %1, Stream</translation>
    </message>
    <message>
        <source>Give --decimal point for the first, or --decimal comma for the second</source>
        <translation>Geben Sie --decimal point für das Erste oder --decimal comma für das Zweite an</translation>
    </message>
    <message>
        <source>Give a second file</source>
        <translation>Geben Sie eine zweite Datei an</translation>
    </message>
    <message>
        <source>Give a second file, or take the sides --by one of: %1</source>
        <translation>Geben Sie eine zweite Datei an, oder bilden Sie die Seiten mit --by aus einem von: %1</translation>
    </message>
    <message>
        <source>Give an export of ncu, nsys, nvprof, rocprof or the PyTorch profiler</source>
        <translation>Geben Sie einen Export von ncu, nsys, nvprof, rocprof oder dem PyTorch-Profiler an</translation>
    </message>
    <message>
        <source>Give each config by itself</source>
        <translation>Geben Sie jede Konfiguration einzeln an</translation>
    </message>
    <message>
        <source>Give each kind its own column</source>
        <translation>Geben Sie jeder Art eine eigene Spalte</translation>
    </message>
    <message>
        <source>Give each kind of row its own file</source>
        <translation>Geben Sie jeder Art von Zeile eine eigene Datei</translation>
    </message>
    <message>
        <source>Give it (--sms)</source>
        <translation>Geben Sie sie an (--sms)</translation>
    </message>
    <message>
        <source>Give it a "count" in place of a "value"</source>
        <translation>Geben Sie ihm ein "count" statt eines "value"</translation>
    </message>
    <message>
        <source>Give it a "type" and a "value" alone</source>
        <translation>Geben Sie ihm nur "type" und "value"</translation>
    </message>
    <message>
        <source>Give it a file of its own</source>
        <translation>Geben Sie ihr eine eigene Datei</translation>
    </message>
    <message>
        <source>Give it one, as in --unit '%1=ms'</source>
        <translation>Geben Sie eine an, etwa mit --unit '%1=ms'</translation>
    </message>
    <message>
        <source>Give the file as the profiler wrote it</source>
        <translation>Geben Sie die Datei so an, wie der Profiler sie geschrieben hat</translation>
    </message>
    <message>
        <source>Give the study a file name, such as results.gridtune</source>
        <translation>Geben Sie der Studie einen Dateinamen, etwa results.gridtune</translation>
    </message>
    <message>
        <source>Give the unit with --unit, or choose another --metric</source>
        <translation>Geben Sie die Einheit mit --unit an, oder wählen Sie eine andere --metric</translation>
    </message>
    <message>
        <source>Give them (--threads-per-sm)</source>
        <translation>Geben Sie sie an (--threads-per-sm)</translation>
    </message>
    <message>
        <source>HIP finds no AMD GPU: %1</source>
        <translation>HIP findet keine AMD-GPU: %1</translation>
    </message>
    <message>
        <source>Holding the stream</source>
        <translation>Das Anhalten des Streams</translation>
    </message>
    <message>
        <source>If a column names single runs, leave it out with --role 'COLUMN=ignore'</source>
        <translation>Wenn eine Spalte einzelne Läufe benennt, lassen Sie sie mit --role 'COLUMN=ignore' weg</translation>
    </message>
    <message>
        <source>If it is another run, give it a file of its own</source>
        <translation>Falls es ein weiterer Lauf ist, geben Sie ihm eine eigene Datei</translation>
    </message>
    <message>
        <source>If it is meant to, make its "role" "out" or "inout"</source>
        <translation>Falls das so sein soll, setzen Sie seine "role" auf "out" oder "inout"</translation>
    </message>
    <message>
        <source>If it was copied, copy it again when no sweep is writing it</source>
        <translation>Falls sie kopiert wurde, kopieren Sie sie erneut, während kein Sweep sie schreibt</translation>
    </message>
    <message>
        <source>If rocprofv2 wrote it, run that without --plugin-version</source>
        <translation>Falls rocprofv2 sie geschrieben hat, führen Sie es ohne --plugin-version aus</translation>
    </message>
    <message>
        <source>If that file is missing or empty, the profiler did not finish</source>
        <translation>Fehlt diese Datei oder ist sie leer, ist der Profiler nicht fertig geworden</translation>
    </message>
    <message>
        <source>If that is right, gunzip it first</source>
        <translation>Falls das stimmt, entpacken Sie sie zuerst mit gunzip</translation>
    </message>
    <message>
        <source>If the comma is a decimal mark or groups digits, set LC_ALL to C in "env"; if it ends the number, put it in the pattern</source>
        <translation>Ist das Komma ein Dezimalzeichen oder gruppiert es Ziffern, setzen Sie LC_ALL in "env" auf C; beendet es die Zahl, nehmen Sie es in das Muster auf</translation>
    </message>
    <message>
        <source>If they are of different GPUs, put the architecture in each file's name, as in results_gfx90a.csv</source>
        <translation>Falls sie von verschiedenen GPUs stammen, schreiben Sie die Architektur in jeden Dateinamen, etwa results_gfx90a.csv</translation>
    </message>
    <message>
        <source>In each case, the objective was scaled to one of them, and no other measured figure</source>
        <translation>In jedem Fall wurde die Zielgröße auf eines von ihnen skaliert, andere Messwerte nicht</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Inspect the spec for a GPU's architecture to see its assembly</source>
        <translation>Inspizieren Sie die Spec für eine GPU-Architektur, um ihren Assembler-Code zu sehen</translation>
    </message>
    <message>
        <source>Install Nsight Compute, or export the report where it is installed: ncu --import REPORT --csv --page raw --print-units base &gt; profile.csv</source>
        <translation>Installieren Sie Nsight Compute, oder exportieren Sie den Bericht dort, wo es installiert ist: ncu --import REPORT --csv --page raw --print-units base &gt; profile.csv</translation>
    </message>
    <message>
        <source>Install g++ (apt install g++)</source>
        <translation>Installieren Sie g++ (apt install g++)</translation>
    </message>
    <message>
        <source>Install g++ (apt install g++), or name one in $CXX</source>
        <translation>Installieren Sie g++ (apt install g++), oder nennen Sie einen in $CXX</translation>
    </message>
    <message>
        <source>Install nvdisasm to see the SASS</source>
        <translation>Installieren Sie nvdisasm, um das SASS zu sehen</translation>
    </message>
    <message>
        <source>Integer work is not counted, so the saving there holds only if memory is the limit</source>
        <translation>Ganzzahlarbeit wird nicht gezählt; die Ersparnis gilt dort also nur, wenn der Speicher die Grenze ist</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Ist ein Ordner</translation>
    </message>
    <message>
        <source>Is a quote or a bracket left open?</source>
        <translation>Ist ein Anführungszeichen oder eine Klammer offen geblieben?</translation>
    </message>
    <message>
        <source>Is the file a table?</source>
        <translation>Ist die Datei eine Tabelle?</translation>
    </message>
    <message>
        <source>It has %1</source>
        <translation>Vorhanden sind %1</translation>
    </message>
    <message>
        <source>It has none</source>
        <translation>Es hat keine</translation>
    </message>
    <message>
        <source>It is relative to the working folder</source>
        <translation>Der Pfad ist relativ zum Arbeitsordner</translation>
    </message>
    <message>
        <source>It joins the sweep when it starts</source>
        <translation>Er stößt zum Sweep, sobald er startet</translation>
    </message>
    <message>
        <source>It knows %1</source>
        <translation>Es kennt %1</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>Seine Ausgabe: %1</translation>
    </message>
    <message>
        <source>Its work goes to another worker</source>
        <translation>Seine Arbeit geht an einen anderen Worker</translation>
    </message>
    <message>
        <source>JSON allows no comma before '%1'; remove it</source>
        <translation>JSON erlaubt kein Komma vor '%1'; entfernen Sie es</translation>
    </message>
    <message>
        <source>Larger blocks would give more</source>
        <translation>Größere Blöcke ergäben mehr</translation>
    </message>
    <message>
        <source>List one for each parameter, in order</source>
        <translation>Nennen Sie der Reihe nach eines für jeden Parameter</translation>
    </message>
    <message>
        <source>List the struct's members, in order, under "fields"</source>
        <translation>Listen Sie die Member des Structs der Reihe nach unter "fields" auf</translation>
    </message>
    <message>
        <source>Loading the compiled kernel into %1 (is the compiler newer than that?)</source>
        <translation>Das Laden des kompilierten Kernels in %1 (ist der Compiler neuer als diese Version?)</translation>
    </message>
    <message>
        <source>Log in once in a terminal to check it</source>
        <translation>Melden Sie sich einmal in einem Terminal an, um ihn zu prüfen</translation>
    </message>
    <message>
        <source>Look for a race, or widen "rtol" and "atol" in "verify"</source>
        <translation>Suchen Sie nach einer Race Condition, oder erweitern Sie "rtol" und "atol" in "verify"</translation>
    </message>
    <message>
        <source>Lower their "count"</source>
        <translation>Verringern Sie ihr "count"</translation>
    </message>
    <message>
        <source>MI250X (one GCD)</source>
        <translation>MI250X (ein GCD)</translation>
    </message>
    <message>
        <source>Machines that share a sweep need the same programs in the same places</source>
        <translation>Rechner, die sich einen Sweep teilen, brauchen dieselben Programme an denselben Orten</translation>
    </message>
    <message>
        <source>Mapping pinned memory</source>
        <translation>Das Einblenden von Pinned Memory</translation>
    </message>
    <message>
        <source>Means are over the other %1; to win, a config still needs a result in all</source>
        <translation>Mittelwerte gelten für den Rest (%1); um zu gewinnen, braucht eine Konfiguration dennoch überall ein Ergebnis</translation>
    </message>
    <message>
        <source>Measure again while the device is idle</source>
        <translation>Messen Sie erneut, wenn das Gerät untätig ist</translation>
    </message>
    <message>
        <source>Measure the missing points, or let each case have its own config with 'export --per-case'</source>
        <translation>Messen Sie die fehlenden Punkte, oder geben Sie jedem Fall mit 'export --per-case' eine eigene Konfiguration</translation>
    </message>
    <message>
        <source>Measured on %1, and multiplied by %2 to match %3</source>
        <translation>Auf %1 gemessen und mit %2 multipliziert, passend zu %3</translation>
    </message>
    <message>
        <source>Measured on %1, and multiplied by %2 to match the earlier results</source>
        <translation>Auf %1 gemessen und mit %2 multipliziert, passend zu den früheren Ergebnissen</translation>
    </message>
    <message>
        <source>Memory bandwidth of a = b + scale * c, over block and grid size</source>
        <translation>Speicherbandbreite von a = b + scale * c, über Block- und Gridgröße</translation>
    </message>
    <message>
        <source>NVRTC (%1) does not know %2; check the name, or set CUDA_PATH to a toolkit that does</source>
        <translation>NVRTC (%1) kennt %2 nicht; prüfen Sie den Namen, oder setzen Sie CUDA_PATH auf ein Toolkit, das es kennt</translation>
    </message>
    <message>
        <source>NVRTC (libnvrtc) was not found; install the CUDA toolkit or set CUDA_PATH</source>
        <translation>NVRTC (libnvrtc) wurde nicht gefunden; installieren Sie das CUDA-Toolkit oder setzen Sie CUDA_PATH</translation>
    </message>
    <message>
        <source>NVTX ranges</source>
        <translation>NVTX-Bereiche</translation>
    </message>
    <message>
        <source>Name a "default" that works</source>
        <translation>Nennen Sie einen "default", der funktioniert</translation>
    </message>
    <message>
        <source>Name a file</source>
        <translation>Geben Sie eine Datei an</translation>
    </message>
    <message>
        <source>Name it with --set-arch</source>
        <translation>Benennen Sie sie mit --set-arch</translation>
    </message>
    <message>
        <source>Name one, as in --role 'COLUMN=lower' or '=higher'</source>
        <translation>Nennen Sie eine, etwa mit --role 'COLUMN=lower' oder '=higher'</translation>
    </message>
    <message>
        <source>Name the folder with the results</source>
        <translation>Nennen Sie den Ordner mit den Ergebnissen</translation>
    </message>
    <message>
        <source>No %1 roof is known for %2</source>
        <translation>Für %2 ist kein Dach für %1 bekannt</translation>
    </message>
    <message>
        <source>No config beats the default in every case</source>
        <translation>Keine Konfiguration schlägt den Standard in jedem Fall</translation>
    </message>
    <message>
        <source>No default is known, so a config of %1 stands in</source>
        <translation>Es ist kein Standard bekannt; eine Konfiguration von %1 vertritt ihn</translation>
    </message>
    <message>
        <source>No device is left</source>
        <translation>Es ist kein Gerät mehr übrig</translation>
    </message>
    <message>
        <source>No roof is known for %1</source>
        <translation>Für %1 ist kein Dach bekannt</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Speicherplatz mehr auf dem Datenträger</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Ist kein Ordner</translation>
    </message>
    <message>
        <source>Nothing shows that the chosen config works there</source>
        <translation>Nichts belegt, dass die gewählte Konfiguration dort funktioniert</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>Es wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>Occupancy %1</source>
        <translation>Occupancy %1</translation>
    </message>
    <message>
        <source>Occupancy %1, capped by %2</source>
        <translation>Occupancy %1, begrenzt durch %2</translation>
    </message>
    <message>
        <source>On later GPUs they are up to twice as large</source>
        <translation>Auf neueren GPUs sind sie bis zu doppelt so groß</translation>
    </message>
    <message>
        <source>Open config_defaults.json with them, or give --defaults rocrand</source>
        <translation>Öffnen Sie config_defaults.json mit ihnen, oder geben Sie --defaults rocrand an</translation>
    </message>
    <message>
        <source>Open each run's files alone</source>
        <translation>Öffnen Sie die Dateien jedes Laufs für sich</translation>
    </message>
    <message>
        <source>Open the CSV file of the same name beside it</source>
        <translation>Öffnen Sie die gleichnamige CSV-Datei daneben</translation>
    </message>
    <message>
        <source>Open the file that the profiler wrote</source>
        <translation>Öffnen Sie die Datei, die der Profiler geschrieben hat</translation>
    </message>
    <message>
        <source>Open the folder in which it lies beside pmc_perf.csv</source>
        <translation>Öffnen Sie den Ordner, in dem sie neben pmc_perf.csv liegt</translation>
    </message>
    <message>
        <source>Open the folder with pmc_perf.csv</source>
        <translation>Öffnen Sie den Ordner mit pmc_perf.csv</translation>
    </message>
    <message>
        <source>Open the run's database, or the kernels_summary.csv of: rocpd summary --format csv --input RESULTS.db</source>
        <translation>Öffnen Sie die Datenbank des Laufs oder die kernels_summary.csv aus: rocpd summary --format csv --input RESULTS.db</translation>
    </message>
    <message>
        <source>Open the run's folder, or collect launches with: rocprofv3 --kernel-trace --output-format csv -- PROGRAM</source>
        <translation>Öffnen Sie den Ordner des Laufs, oder erfassen Sie Starts mit: rocprofv3 --kernel-trace --output-format csv -- PROGRAM</translation>
    </message>
    <message>
        <source>Open the run's kernel_stats.csv or results.stats.csv, or run: rocprofv3 --kernel-trace --stats --output-format csv -- PROGRAM</source>
        <translation>Öffnen Sie kernel_stats.csv oder results.stats.csv des Laufs, oder führen Sie aus: rocprofv3 --kernel-trace --stats --output-format csv -- PROGRAM</translation>
    </message>
    <message>
        <source>Opening the device</source>
        <translation>Das Öffnen des Geräts</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Vorgang nicht erlaubt</translation>
    </message>
    <message>
        <source>Otherwise the roof or the times are wrong</source>
        <translation>Andernfalls sind das Dach oder die Zeiten falsch</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Profile with: rocprofv3 --kernel-trace -- PROGRAM</source>
        <translation>Profilen Sie mit: rocprofv3 --kernel-trace -- PROGRAM</translation>
    </message>
    <message>
        <source>Profiles are matched by kernel name</source>
        <translation>Profile werden über den Kernel-Namen abgeglichen</translation>
    </message>
    <message>
        <source>Put \ before a bracket or a * that is part of the kernel's name</source>
        <translation>Setzen Sie \ vor eine Klammer oder ein *, das zum Namen des Kernels gehört</translation>
    </message>
    <message>
        <source>Put quotes around a cell that holds the separator</source>
        <translation>Setzen Sie eine Zelle, die das Trennzeichen enthält, in Anführungszeichen</translation>
    </message>
    <message>
        <source>Put quotes around a cell that holds the separator, such as a decimal comma</source>
        <translation>Setzen Sie eine Zelle, die das Trennzeichen enthält, etwa als Dezimalkomma, in Anführungszeichen</translation>
    </message>
    <message>
        <source>ROCTx ranges</source>
        <translation>ROCTx-Bereiche</translation>
    </message>
    <message>
        <source>Raise "timeout_s" if it needs longer</source>
        <translation>Erhöhen Sie "timeout_s", falls es länger braucht</translation>
    </message>
    <message>
        <source>Raise launch.shared_bytes</source>
        <translation>Erhöhen Sie launch.shared_bytes</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Reading the timer</source>
        <translation>Das Lesen des Timers</translation>
    </message>
    <message>
        <source>Record a trace with: rocprofv3 --kernel-trace -- PROGRAM</source>
        <translation>Zeichnen Sie einen Trace auf mit: rocprofv3 --kernel-trace -- PROGRAM</translation>
    </message>
    <message>
        <source>Record one with torch.profiler.profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA])</source>
        <translation>Zeichnen Sie einen auf mit torch.profiler.profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA])</translation>
    </message>
    <message>
        <source>Recording an event</source>
        <translation>Das Aufzeichnen eines Events</translation>
    </message>
    <message>
        <source>Rename that</source>
        <translation>Benennen Sie diese um</translation>
    </message>
    <message>
        <source>Repeated runs cover the variation between those runs</source>
        <translation>Wiederholte Läufe erfassen die Schwankung zwischen diesen Läufen</translation>
    </message>
    <message>
        <source>Rows without repeats have no interval and no verdict</source>
        <translation>Zeilen ohne Wiederholungen haben kein Intervall und kein Urteil</translation>
    </message>
    <message>
        <source>Run Afresh, or --fresh, measures all together</source>
        <translation>„Alles neu messen“ oder --fresh misst alle zusammen</translation>
    </message>
    <message>
        <source>Run `%1` for those that there are</source>
        <translation>`%1` zeigt die vorhandenen</translation>
    </message>
    <message>
        <source>Run it with --output-format csv or --output-format rocpd</source>
        <translation>Führen Sie es mit --output-format csv oder --output-format rocpd aus</translation>
    </message>
    <message>
        <source>Samples taken back to back cover the noise within one measurement only: measuring again may differ by more</source>
        <translation>Unmittelbar nacheinander genommene Stichproben erfassen nur das Rauschen innerhalb einer Messung: Eine neue Messung kann stärker abweichen</translation>
    </message>
    <message>
        <source>Save each in its own file</source>
        <translation>Speichern Sie jede in einer eigenen Datei</translation>
    </message>
    <message>
        <source>Save it to a file first</source>
        <translation>Speichern Sie sie zuerst in eine Datei</translation>
    </message>
    <message>
        <source>Save its results with: --benchmark_out=results.json --benchmark_out_format=json</source>
        <translation>Speichern Sie seine Ergebnisse mit: --benchmark_out=results.json --benchmark_out_format=json</translation>
    </message>
    <message>
        <source>Save the file as UTF-8</source>
        <translation>Speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>Save the sheet as CSV, or unpack the archive</source>
        <translation>Speichern Sie das Blatt als CSV, oder entpacken Sie das Archiv</translation>
    </message>
    <message>
        <source>Say which, as in --role '%1=higher'</source>
        <translation>Geben Sie es an, etwa mit --role '%1=higher'</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder with free space</source>
        <translation>Setzen Sie TMPDIR auf einen Ordner mit freiem Platz</translation>
    </message>
    <message>
        <source>Sides can be taken from: %1</source>
        <translation>Seiten lassen sich bilden aus: %1</translation>
    </message>
    <message>
        <source>Sides can be taken from: nothing in this file</source>
        <translation>Seiten lassen sich aus nichts in dieser Datei bilden</translation>
    </message>
    <message>
        <source>Speedups are over each case's best instead, so at most 1</source>
        <translation>Speedups beziehen sich stattdessen auf die beste jedes Falls, sind also höchstens 1</translation>
    </message>
    <message>
        <source>Speedups of configs that were not measured again are off by that much</source>
        <translation>Die Speedups nicht erneut gemessener Konfigurationen sind um ebenso viel verfälscht</translation>
    </message>
    <message>
        <source>Split the table</source>
        <translation>Teilen Sie die Tabelle auf</translation>
    </message>
    <message>
        <source>Starting CUDA</source>
        <translation>Das Starten von CUDA</translation>
    </message>
    <message>
        <source>Starting HIP</source>
        <translation>Das Starten von HIP</translation>
    </message>
    <message>
        <source>Sweep it apart, with a --label of its own</source>
        <translation>Messen Sie es getrennt, mit einem eigenen --label</translation>
    </message>
    <message>
        <source>Sweep on a GPU, and export again</source>
        <translation>Führen Sie den Sweep auf einer GPU aus, und exportieren Sie erneut</translation>
    </message>
    <message>
        <source>Sweep the same configs on all, or use another policy</source>
        <translation>Messen Sie auf allen dieselben Konfigurationen, oder verwenden Sie eine andere Richtlinie</translation>
    </message>
    <message>
        <source>The Philox4x32-10 random generator: one launch for several distributions and types</source>
        <translation>Der Zufallsgenerator Philox4x32-10: ein Start für mehrere Verteilungen und Typen</translation>
    </message>
    <message>
        <source>The block has %1 threads in %2; the device takes 1 to %3</source>
        <translation>Der Block hat %1 Threads in %2; das Gerät erlaubt 1 bis %3</translation>
    </message>
    <message>
        <source>The block has %1 threads; the launch bounds and registers of %2 allow %3</source>
        <translation>Der Block hat %1 Threads; Launch Bounds und Register von %2 erlauben %3</translation>
    </message>
    <message>
        <source>The block needs %1 static and %2 dynamic bytes of shared memory; the device has %3 for both</source>
        <translation>Der Block braucht %1 statische und %2 dynamische Byte Shared Memory; das Gerät hat für beides %3</translation>
    </message>
    <message>
        <source>The code object has no kernel %1</source>
        <translation>Das Code-Objekt enthält keinen Kernel %1</translation>
    </message>
    <message>
        <source>The code object has no metadata; gridtune needs code object version 3 or later</source>
        <translation>Das Code-Objekt hat keine Metadaten; gridtune braucht Code-Objekte ab Version 3</translation>
    </message>
    <message>
        <source>The code object lays out the arguments of %1 differently from its declaration, as it may for an empty struct</source>
        <translation>Das Code-Objekt ordnet die Argumente von %1 anders an als seine Deklaration, wie es bei einem leeren Struct vorkommt</translation>
    </message>
    <message>
        <source>The code object's metadata cannot be read: %1</source>
        <translation>Die Metadaten des Code-Objekts sind nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The code shown for %1 is not the code in the study: the compiler here gives it other registers or memory</source>
        <translation>Der für %1 gezeigte Code ist nicht der Code in der Studie: Der hiesige Compiler gibt ihm andere Register oder anderen Speicher</translation>
    </message>
    <message>
        <source>The compiler's output cannot be read: %1</source>
        <translation>Die Ausgabe des Compilers ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>Der Standard</translation>
    </message>
    <message>
        <source>The device refused the launch: %1</source>
        <translation>Das Gerät hat den Start abgelehnt: %1</translation>
    </message>
    <message>
        <source>The examples are %1</source>
        <translation>Die Beispiele sind %1</translation>
    </message>
    <message>
        <source>The file does not name its device, so no roof is known</source>
        <translation>Die Datei nennt ihr Gerät nicht; daher ist kein Dach bekannt</translation>
    </message>
    <message>
        <source>The grid has %1 blocks in %2; the device takes 1 to %3</source>
        <translation>Das Grid hat %1 Blöcke in %2; das Gerät erlaubt 1 bis %3</translation>
    </message>
    <message>
        <source>The grid is %1 waves of %2 blocks; the last is %3 idle</source>
        <translation>Das Grid umfasst %1 Wellen zu %2 Blöcken; die letzte ist zu %3 ungenutzt</translation>
    </message>
    <message>
        <source>The grid is one wave, %1 idle: %2 of %3 blocks</source>
        <translation>Das Grid ist eine Welle, zu %1 ungenutzt: %2 von %3 Blöcken</translation>
    </message>
    <message>
        <source>The interval has 95% confidence</source>
        <translation>Das Intervall hat 95% Konfidenz</translation>
    </message>
    <message>
        <source>The kernel</source>
        <translation>Der Kernel</translation>
    </message>
    <message>
        <source>The kernel's code and variables do not fit in the device's free memory</source>
        <translation>Code und Variablen des Kernels passen nicht in den freien Speicher des Geräts</translation>
    </message>
    <message>
        <source>The kernels are: %1</source>
        <translation>Die Kernel sind: %1</translation>
    </message>
    <message>
        <source>The known ones are %1</source>
        <translation>Bekannt sind %1</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>Der Start</translation>
    </message>
    <message>
        <source>The launch has %1 threads in %2; HIP takes fewer than 2^32</source>
        <translation>Der Start hat %1 Threads in %2; HIP erlaubt weniger als 2^32</translation>
    </message>
    <message>
        <source>The log of each scaled result says by how much</source>
        <translation>Das Protokoll jedes skalierten Ergebnisses nennt den Faktor</translation>
    </message>
    <message>
        <source>The mean is %1 of the best, against %2 with one config</source>
        <translation>Das Mittel ist %1 der besten, gegenüber %2 mit einer Konfiguration</translation>
    </message>
    <message>
        <source>The mean is %1 of the default, against %2 with one config</source>
        <translation>Das Mittel ist %1 des Standards, gegenüber %2 mit einer Konfiguration</translation>
    </message>
    <message>
        <source>The memory roof is the whole card's</source>
        <translation>Das Speicherdach ist das der ganzen Karte</translation>
    </message>
    <message>
        <source>The metrics are: %1</source>
        <translation>Die Metriken sind: %1</translation>
    </message>
    <message>
        <source>The offline compiler was tried next:</source>
        <translation>Danach wurde der Offline-Compiler versucht:</translation>
    </message>
    <message>
        <source>The profile lacks %1</source>
        <translation>Im Profil fehlt: %1</translation>
    </message>
    <message>
        <source>The profile lacks %1 and %2</source>
        <translation>Im Profil fehlen %1 und %2</translation>
    </message>
    <message>
        <source>The profiler said: %1</source>
        <translation>Der Profiler meldete: %1</translation>
    </message>
    <message>
        <source>The roof is too low for this device and clock, or the times or counts are wrong</source>
        <translation>Das Dach ist für dieses Gerät und diesen Takt zu niedrig, oder die Zeiten oder Zählwerte sind falsch</translation>
    </message>
    <message>
        <source>The run-time compiler failed: %1</source>
        <translation>Der Laufzeit-Compiler ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The safe alternative is %1 (%2)</source>
        <translation>Die sichere Alternative ist %1 (%2)</translation>
    </message>
    <message>
        <source>The spec's work may be too high, the data may have stayed in a cache, or the roof is too low</source>
        <translation>Die Arbeit in der Spec kann zu hoch angesetzt sein, die Daten können in einem Cache geblieben sein, oder das Dach ist zu niedrig</translation>
    </message>
    <message>
        <source>The sum of an array, finished with warp shuffles or with a tree in shared memory</source>
        <translation>Summe eines Arrays, mit Warp-Shuffles oder Baum im Shared Memory</translation>
    </message>
    <message>
        <source>The sweep states no %1</source>
        <translation>Der Sweep gibt keine %1 an</translation>
    </message>
    <message>
        <source>The true point lies higher and further right, so the share of the roof and the saving are unknown</source>
        <translation>Der wahre Punkt liegt höher und weiter rechts; der Anteil am Dach und die Ersparnis sind daher unbekannt</translation>
    </message>
    <message>
        <source>There is no compiler for %1</source>
        <translation>Es gibt keinen Compiler für %1</translation>
    </message>
    <message>
        <source>These are CPU timings</source>
        <translation>Dies sind CPU-Zeiten</translation>
    </message>
    <message>
        <source>They share: %1</source>
        <translation>Gemeinsam haben sie: %1</translation>
    </message>
    <message>
        <source>They share: none</source>
        <translation>Gemeinsam haben sie: keine</translation>
    </message>
    <message>
        <source>This data holds no kernel source, so there is nothing to disassemble</source>
        <translation>Diese Daten enthalten keinen Kernel-Quelltext; es gibt daher nichts zu disassemblieren</translation>
    </message>
    <message>
        <source>This is PTX, before registers are allocated</source>
        <translation>Dies ist PTX, vor der Registerzuteilung</translation>
    </message>
    <message>
        <source>This is the one with the best worst case, %1</source>
        <translation>Dies ist die mit dem besten schlechtesten Fall, %1</translation>
    </message>
    <message>
        <source>Those of the longest pass are shown, and some of them lack counters</source>
        <translation>Gezeigt sind die des längsten Durchgangs, und einigen davon fehlen Zähler</translation>
    </message>
    <message>
        <source>To collect them, run:</source>
        <translation>Führen Sie zum Erfassen aus:</translation>
    </message>
    <message>
        <source>To compare the runs, or to join passes, give each a file of its own</source>
        <translation>Um die Läufe zu vergleichen oder Durchgänge zu verbinden, geben Sie jedem eine eigene Datei</translation>
    </message>
    <message>
        <source>To keep those, export into library/src/rng/config of a rocRAND checkout</source>
        <translation>Um diese zu behalten, exportieren Sie nach library/src/rng/config in einer Arbeitskopie von rocRAND</translation>
    </message>
    <message>
        <source>To rank by it, add --role '%1=lower' or '=higher'</source>
        <translation>Um danach zu ordnen, ergänzen Sie --role '%1=lower' oder '=higher'</translation>
    </message>
    <message>
        <source>Tune this kernel on a GPU, or keep that code behind #ifndef __GRIDTUNE_HOST__</source>
        <translation>Tunen Sie diesen Kernel auf einer GPU, oder setzen Sie diesen Code hinter #ifndef __GRIDTUNE_HOST__</translation>
    </message>
    <message>
        <source>Two runs of it disagree</source>
        <translation>Zwei Läufe davon stimmen nicht überein</translation>
    </message>
    <message>
        <source>Unless a trace gives their times, they count from DispatchNs: durations are then upper bounds, and rates lower bounds</source>
        <translation>Sofern kein Trace ihre Zeiten liefert, zählen sie ab DispatchNs: Dauern sind dann Obergrenzen und Raten Untergrenzen</translation>
    </message>
    <message>
        <source>Unset it, or install g++ (apt install g++)</source>
        <translation>Löschen Sie die Variable, oder installieren Sie g++ (apt install g++)</translation>
    </message>
    <message>
        <source>Update gridtune to open it</source>
        <translation>Aktualisieren Sie gridtune, um sie zu öffnen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Verwenden Sie %1</translation>
    </message>
    <message>
        <source>Use one unit, or rename a column</source>
        <translation>Verwenden Sie eine Einheit, oder benennen Sie eine Spalte um</translation>
    </message>
    <message>
        <source>Use one version for both: copy this one there, and name it with --worker-path</source>
        <translation>Verwenden Sie für beide eine Version: Kopieren Sie diese dorthin, und nennen Sie sie mit --worker-path</translation>
    </message>
    <message>
        <source>Use the cpp or the json style</source>
        <translation>Verwenden Sie den Stil cpp oder json</translation>
    </message>
    <message>
        <source>Use the cpp style</source>
        <translation>Verwenden Sie den Stil cpp</translation>
    </message>
    <message>
        <source>Use the file as nvprof wrote it</source>
        <translation>Verwenden Sie die Datei so, wie nvprof sie geschrieben hat</translation>
    </message>
    <message>
        <source>Wait for it, or choose another name</source>
        <translation>Warten Sie darauf, oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Wait for it, or use another study or --label</source>
        <translation>Warten Sie darauf, oder verwenden Sie eine andere Studie oder ein anderes --label</translation>
    </message>
    <message>
        <source>What was measured is kept, and the same command goes on from there</source>
        <translation>Das Gemessene bleibt erhalten, und derselbe Befehl macht dort weiter</translation>
    </message>
    <message>
        <source>What was stored before is safe</source>
        <translation>Was zuvor gespeichert wurde, ist sicher</translation>
    </message>
    <message>
        <source>Where a table or a benchmark's results are read, --role can make a column one</source>
        <translation>Beim Lesen einer Tabelle oder von Benchmark-Ergebnissen kann --role eine Spalte zum Parameter machen</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>Mit %1: %2</translation>
    </message>
    <message>
        <source>With %1: there is nothing to compare</source>
        <translation>Mit %1: Es gibt nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Write it as {"GROUP": {"block_size": 256, "grid_size": 512}}</source>
        <translation>Schreiben Sie sie als {"GROUP": {"block_size": 256, "grid_size": 512}}</translation>
    </message>
    <message>
        <source>Write it like block_size=256,unroll=2</source>
        <translation>Schreiben Sie sie wie block_size=256,unroll=2</translation>
    </message>
    <message>
        <source>Write one on each line, like block_size=256,unroll=2</source>
        <translation>Schreiben Sie eine je Zeile, wie block_size=256,unroll=2</translation>
    </message>
    <message>
        <source>Write them alike</source>
        <translation>Schreiben Sie sie einheitlich</translation>
    </message>
    <message>
        <source>__builtin_amdgcn_* functions</source>
        <translation>__builtin_amdgcn_*-Funktionen</translation>
    </message>
    <message>
        <source>__launch_bounds__ makes the compiler keep to that</source>
        <translation>__launch_bounds__ hält den Compiler dazu an</translation>
    </message>
    <message>
        <source>a "value" is passed as it is; for a buffer, give "count" and "fill" and no "value"</source>
        <translation>ein "value" wird unverändert übergeben; geben Sie für einen Puffer "count" und "fill" an und keinen "value"</translation>
    </message>
    <message>
        <source>a JSON pointer, such as "/results/0/gflops"</source>
        <translation>ein JSON-Pointer, etwa "/results/0/gflops"</translation>
    </message>
    <message>
        <source>a T1 file can have at most 1,000 parameters, with 500,000 values in all</source>
        <translation>eine T1-Datei darf höchstens 1000 Parameter mit insgesamt 500 000 Werten haben</translation>
    </message>
    <message>
        <source>a block of %1 threads is more than the %2 that %3 was compiled for (its launch bounds)</source>
        <translation>ein Block von %1 Threads übersteigt die %2, für die %3 kompiliert wurde (seine Launch Bounds)</translation>
    </message>
    <message>
        <source>a block of %1 threads is more than the device's limit of %2</source>
        <translation>ein Block von %1 Threads übersteigt die Grenze des Geräts von %2</translation>
    </message>
    <message>
        <source>a block's bytes of shared memory may be at most</source>
        <translation>die Zahl der Bytes Shared Memory eines Blocks ist höchstens</translation>
    </message>
    <message>
        <source>a block's side must be 1 to</source>
        <translation>die Seite eines Blocks muss reichen von 1 bis</translation>
    </message>
    <message>
        <source>a block's threads may be at most</source>
        <translation>die Zahl der Threads eines Blocks ist höchstens</translation>
    </message>
    <message>
        <source>a buffer of %1 %2</source>
        <translation>ein Puffer aus %1 %2</translation>
    </message>
    <message>
        <source>a case</source>
        <translation>ein Fall</translation>
    </message>
    <message>
        <source>a case can use the device, its plain fields and its earlier expressions, but not %1</source>
        <translation>ein Fall darf das Gerät, seine einfachen Felder und seine früheren Ausdrücke verwenden, aber nicht %1</translation>
    </message>
    <message>
        <source>a case, such as {"n": 1024}</source>
        <translation>ein Fall, etwa {"n": 1024}</translation>
    </message>
    <message>
        <source>a comparison takes a baseline and at least one other side</source>
        <translation>ein Vergleich braucht eine Basis und mindestens eine weitere Seite</translation>
    </message>
    <message>
        <source>a compiler option in quotes</source>
        <translation>eine Compiler-Option in Anführungszeichen</translation>
    </message>
    <message>
        <source>a config or case has an unknown value</source>
        <translation>eine Konfiguration oder ein Fall hat einen unbekannten Wert</translation>
    </message>
    <message>
        <source>a config or case stands twice</source>
        <translation>eine Konfiguration oder ein Fall steht doppelt da</translation>
    </message>
    <message>
        <source>a config, such as {"block_size": 256}</source>
        <translation>eine Konfiguration, etwa {"block_size": 256}</translation>
    </message>
    <message>
        <source>a device table is written {"devices": [...]}</source>
        <translation>eine Gerätetabelle hat die Form {"devices": [...]}</translation>
    </message>
    <message>
        <source>a duration</source>
        <translation>eine Dauer</translation>
    </message>
    <message>
        <source>a file's path</source>
        <translation>der Pfad einer Datei</translation>
    </message>
    <message>
        <source>a float of %1 bytes</source>
        <translation>eine Gleitkommazahl von %1 Byte</translation>
    </message>
    <message>
        <source>a folder's path</source>
        <translation>der Pfad eines Ordners</translation>
    </message>
    <message>
        <source>a fraction stands where a whole number belongs</source>
        <translation>ein Bruch steht, wo eine ganze Zahl hingehört</translation>
    </message>
    <message>
        <source>a grid's side must be 1 to</source>
        <translation>die Seite eines Grids muss reichen von 1 bis</translation>
    </message>
    <message>
        <source>a grid-wide sync()</source>
        <translation>ein gridweites sync()</translation>
    </message>
    <message>
        <source>a kernel's name</source>
        <translation>der Name eines Kernels</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>ein Schlüssel in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a label needs a name</source>
        <translation>ein Label braucht einen Namen</translation>
    </message>
    <message>
        <source>a launch from inside a kernel</source>
        <translation>ein Start aus einem Kernel heraus</translation>
    </message>
    <message>
        <source>a list in Python, such as "[16, 32]"</source>
        <translation>eine Liste in Python, etwa "[16, 32]"</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>eine Liste (%1)</translation>
    </message>
    <message>
        <source>a list of arguments</source>
        <translation>eine Liste von Argumenten</translation>
    </message>
    <message>
        <source>a list of cases, such as [{"n": 1024}]</source>
        <translation>eine Liste von Fällen, etwa [{"n": 1024}]</translation>
    </message>
    <message>
        <source>a list of compiler options</source>
        <translation>eine Liste von Compiler-Optionen</translation>
    </message>
    <message>
        <source>a list of compiler options, such as ["-O3"]</source>
        <translation>eine Liste von Compiler-Optionen, etwa ["-O3"]</translation>
    </message>
    <message>
        <source>a list of expressions, such as ["x * y &lt;= 1024"]</source>
        <translation>eine Liste von Ausdrücken, etwa ["x * y &lt;= 1024"]</translation>
    </message>
    <message>
        <source>a list of files, such as ["{build}/libfoo.so"]</source>
        <translation>eine Liste von Dateien, etwa ["{build}/libfoo.so"]</translation>
    </message>
    <message>
        <source>a list of folders, such as ["include"]</source>
        <translation>eine Liste von Ordnern, etwa ["include"]</translation>
    </message>
    <message>
        <source>a list of numbers is cut short</source>
        <translation>eine Zahlenliste ist abgeschnitten</translation>
    </message>
    <message>
        <source>a list of sensor samples is cut short</source>
        <translation>eine Liste von Sensorwerten ist abgeschnitten</translation>
    </message>
    <message>
        <source>a list of values, such as [64, 128], or a range, such as {"from": 1, "to": 8}</source>
        <translation>eine Liste von Werten, etwa [64, 128], oder ein Bereich, etwa {"from": 1, "to": 8}</translation>
    </message>
    <message>
        <source>a list with one word in each item, since no shell splits it</source>
        <translation>eine Liste mit einem Wort je Eintrag, da keine Shell sie zerlegt</translation>
    </message>
    <message>
        <source>a list, such as ["block_size_x"]</source>
        <translation>eine Liste, etwa ["block_size_x"]</translation>
    </message>
    <message>
        <source>a list, such as [{"Name": "x", "Type": "int", "Values": "[1, 2]"}]</source>
        <translation>eine Liste, etwa [{"Name": "x", "Type": "int", "Values": "[1, 2]"}]</translation>
    </message>
    <message>
        <source>a list, such as [{"name": "x", "type": "float", "count": 1024}]</source>
        <translation>eine Liste, etwa [{"name": "x", "type": "float", "count": 1024}]</translation>
    </message>
    <message>
        <source>a measurement (%1)</source>
        <translation>eine Messung (%1)</translation>
    </message>
    <message>
        <source>a measurement belongs to no config</source>
        <translation>eine Messung gehört zu keiner Konfiguration</translation>
    </message>
    <message>
        <source>a measurement has an unknown status</source>
        <translation>eine Messung hat einen unbekannten Status</translation>
    </message>
    <message>
        <source>a message between gridtune and its worker is malformed: %1</source>
        <translation>eine Nachricht zwischen gridtune und seinem Worker ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>a metric needs just one of "regex", "json" and "column"</source>
        <translation>eine Metrik braucht genau eines von "regex", "json" und "column"</translation>
    </message>
    <message>
        <source>a name lies outside its table</source>
        <translation>ein Name liegt außerhalb seiner Tabelle</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>eine Zahl über 0</translation>
    </message>
    <message>
        <source>a number or text</source>
        <translation>eine Zahl oder Text</translation>
    </message>
    <message>
        <source>a number that fits 64 bits</source>
        <translation>eine Zahl, die in 64 Bit passt</translation>
    </message>
    <message>
        <source>a number, 0 or more</source>
        <translation>eine Zahl, 0 oder größer</translation>
    </message>
    <message>
        <source>a number, or an expression in quotes</source>
        <translation>eine Zahl oder ein Ausdruck in Anführungszeichen</translation>
    </message>
    <message>
        <source>a number, true, false, text or {"expr": "..."}</source>
        <translation>eine Zahl, true, false, Text oder {"expr": "..."}</translation>
    </message>
    <message>
        <source>a parameter</source>
        <translation>ein Parameter</translation>
    </message>
    <message>
        <source>a parameter can have at most %1 values</source>
        <translation>ein Parameter kann höchstens %1 Werte haben</translation>
    </message>
    <message>
        <source>a parameter's values can depend on the device only, not on %1; list them all, and add a constraint</source>
        <translation>die Werte eines Parameters dürfen nur vom Gerät abhängen, nicht von %1; listen Sie alle auf, und ergänzen Sie eine Bedingung</translation>
    </message>
    <message>
        <source>a permutation of %1 does not fit %2; use a wider type</source>
        <translation>eine Permutation (%1) passt nicht in %2; verwenden Sie einen breiteren Typ</translation>
    </message>
    <message>
        <source>a pointer</source>
        <translation>ein Zeiger</translation>
    </message>
    <message>
        <source>a pointer to %1</source>
        <translation>ein Zeiger auf %1</translation>
    </message>
    <message>
        <source>a program cannot be given text with a zero byte in it</source>
        <translation>einem Programm lässt sich kein Text mit einem Nullbyte übergeben</translation>
    </message>
    <message>
        <source>a program's runs are malformed</source>
        <translation>die Läufe eines Programms sind fehlerhaft</translation>
    </message>
    <message>
        <source>a program, and then its arguments</source>
        <translation>ein Programm und dann seine Argumente</translation>
    </message>
    <message>
        <source>a quote in this row is never closed</source>
        <translation>ein Anführungszeichen in dieser Zeile wird nie geschlossen</translation>
    </message>
    <message>
        <source>a quote is left open in: %1</source>
        <translation>ein Anführungszeichen bleibt offen in: %1</translation>
    </message>
    <message>
        <source>a range has "step" or "times", not both; remove one of the two</source>
        <translation>ein Bereich hat "step" oder "times", nicht beides; entfernen Sie eines der beiden</translation>
    </message>
    <message>
        <source>a range with "times" must start above 0</source>
        <translation>ein Bereich mit "times" muss über 0 beginnen</translation>
    </message>
    <message>
        <source>a scalar %1</source>
        <translation>ein Skalar vom Typ %1</translation>
    </message>
    <message>
        <source>a second table with other columns starts here</source>
        <translation>hier beginnt eine zweite Tabelle mit anderen Spalten</translation>
    </message>
    <message>
        <source>a section is missing</source>
        <translation>ein Abschnitt fehlt</translation>
    </message>
    <message>
        <source>a sensor sample is malformed</source>
        <translation>ein Sensorwert ist fehlerhaft</translation>
    </message>
    <message>
        <source>a shift count is negative</source>
        <translation>eine Verschiebeweite ist negativ</translation>
    </message>
    <message>
        <source>a spec can have at most %1 parameters and case fields</source>
        <translation>eine Spec kann höchstens %1 Parameter und Fallfelder haben</translation>
    </message>
    <message>
        <source>a spec has a "kernel" or a "command", not both; remove one of the two</source>
        <translation>eine Spec hat "kernel" oder "command", nicht beides; entfernen Sie eines der beiden</translation>
    </message>
    <message>
        <source>a spec: an object that starts {"version": 1, ...</source>
        <translation>eine Spec: ein Objekt, das mit {"version": 1, ... beginnt</translation>
    </message>
    <message>
        <source>a struct of %1 bytes</source>
        <translation>ein Struct von %1 Byte</translation>
    </message>
    <message>
        <source>a sweep is writing this study</source>
        <translation>ein Sweep schreibt gerade diese Studie</translation>
    </message>
    <message>
        <source>a table of configs or cases has the wrong size</source>
        <translation>eine Tabelle von Konfigurationen oder Fällen hat die falsche Größe</translation>
    </message>
    <message>
        <source>a table with other columns starts here</source>
        <translation>hier beginnt eine Tabelle mit anderen Spalten</translation>
    </message>
    <message>
        <source>a type, such as "float" or "{type}"</source>
        <translation>ein Typ, etwa "float" oder "{type}"</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>a value (text and expressions need double quotes)</source>
        <translation>ein Wert (Text und Ausdrücke brauchen doppelte Anführungszeichen)</translation>
    </message>
    <message>
        <source>a value of %1 bytes</source>
        <translation>ein Wert von %1 Byte</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>a worker gave the wrong kind of answer</source>
        <translation>ein Worker gab die falsche Art von Antwort</translation>
    </message>
    <message>
        <source>a worker was lost, so some cases were measured partly on one device and partly on another</source>
        <translation>ein Worker ging verloren; einige Fälle wurden daher teils auf einem Gerät, teils auf einem anderen gemessen</translation>
    </message>
    <message>
        <source>above the device's peak: from a cache, on other units, or with the work miscounted</source>
        <translation>über dem Spitzenwert des Geräts: aus einem Cache, auf anderen Einheiten oder mit falsch gezählter Arbeit</translation>
    </message>
    <message>
        <source>all kernels</source>
        <translation>alle Kernel</translation>
    </message>
    <message>
        <source>all measurements are outdated; run the sweep again</source>
        <translation>alle Messungen sind veraltet; führen Sie den Sweep erneut aus</translation>
    </message>
    <message>
        <source>amdgpu of the Linux kernel</source>
        <translation>amdgpu des Linux-Kernels</translation>
    </message>
    <message>
        <source>an entry is empty</source>
        <translation>ein Eintrag ist leer</translation>
    </message>
    <message>
        <source>an expression in quotes</source>
        <translation>ein Ausdruck in Anführungszeichen</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>an object with keys from: %1</source>
        <translation>ein Objekt mit Schlüsseln aus: %1</translation>
    </message>
    <message>
        <source>an object, such as {"OMP_NUM_THREADS": "1"}</source>
        <translation>ein Objekt, etwa {"OMP_NUM_THREADS": "1"}</translation>
    </message>
    <message>
        <source>an object, such as {"UNROLL": "{unroll}"}</source>
        <translation>ein Objekt, etwa {"UNROLL": "{unroll}"}</translation>
    </message>
    <message>
        <source>an object, such as {"block_size": [64, 128]}</source>
        <translation>ein Objekt, etwa {"block_size": [64, 128]}</translation>
    </message>
    <message>
        <source>an object, such as {"build": "../main"}</source>
        <translation>ein Objekt, etwa {"build": "../main"}</translation>
    </message>
    <message>
        <source>an object, such as {"gflops": {"regex": "gflops: (\\S+)"}}</source>
        <translation>ein Objekt, etwa {"gflops": {"regex": "gflops: (\\S+)"}}</translation>
    </message>
    <message>
        <source>an object, such as {"main": {"build": "../main"}}</source>
        <translation>ein Objekt, etwa {"main": {"build": "../main"}}</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>ein Operator</translation>
    </message>
    <message>
        <source>an unknown config or case is planned</source>
        <translation>eine unbekannte Konfiguration oder ein unbekannter Fall ist geplant</translation>
    </message>
    <message>
        <source>an unknown device</source>
        <translation>ein unbekanntes Gerät</translation>
    </message>
    <message>
        <source>another sweep is measuring this kernel on this device into this study</source>
        <translation>ein anderer Sweep misst gerade diesen Kernel auf diesem Gerät in diese Studie</translation>
    </message>
    <message>
        <source>any case</source>
        <translation>allen Fällen</translation>
    </message>
    <message>
        <source>arguments[%1] (%2) is %3, but %4 takes %5 there</source>
        <translation>arguments[%1] (%2) ist %3, bei %4 steht dort aber %5</translation>
    </message>
    <message>
        <source>asynchronous copies</source>
        <translation>asynchrone Kopien</translation>
    </message>
    <message>
        <source>at least one field</source>
        <translation>mindestens ein Feld</translation>
    </message>
    <message>
        <source>at least one number</source>
        <translation>mindestens eine Zahl</translation>
    </message>
    <message>
        <source>barrier deadlock: threads of one warp wait at different barriers, %1 and %2</source>
        <translation>Barrieren-Deadlock: Threads eines Warps warten an verschiedenen Barrieren, %1 und %2</translation>
    </message>
    <message>
        <source>better in %1</source>
        <translation>besser bei %1</translation>
    </message>
    <message>
        <source>bit operators need integers; '/' gives a float, so use '//'</source>
        <translation>Bitoperatoren brauchen ganze Zahlen; '/' liefert eine Gleitkommazahl, verwenden Sie daher '//'</translation>
    </message>
    <message>
        <source>block count</source>
        <translation>Blockanzahl</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>block.%1 is %2, but the device allows 1 to %3</source>
        <translation>block.%1 ist %2, das Gerät erlaubt aber 1 bis %3</translation>
    </message>
    <message>
        <source>cannot allocate %1: %2</source>
        <translation>%1 lassen sich nicht anfordern: %2</translation>
    </message>
    <message>
        <source>cannot be converted to %1</source>
        <translation>lässt sich nicht in %1 umrechnen</translation>
    </message>
    <message>
        <source>cannot be listed: %1</source>
        <translation>lässt sich nicht auflisten: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>cannot create a channel to a worker: %1</source>
        <translation>ein Kanal zu einem Worker lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>cannot create a channel: %1</source>
        <translation>ein Kanal lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>cannot create a pipe: %1</source>
        <translation>eine Pipe lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>cannot create a temporary folder: %1</source>
        <translation>ein temporärer Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>cannot create the folder of %1: %2</source>
        <translation>der Ordner von %1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>cannot index %1 with %2</source>
        <translation>%1 lässt sich nicht mit %2 indizieren</translation>
    </message>
    <message>
        <source>cannot launch</source>
        <translation>lässt sich nicht starten</translation>
    </message>
    <message>
        <source>cannot load the kernel: %1</source>
        <translation>der Kernel lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>cannot start a process: %1</source>
        <translation>ein Prozess lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>cannot unpack %1</source>
        <translation>%1 lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>change the value or the type</source>
        <translation>ändern Sie den Wert oder den Typ</translation>
    </message>
    <message>
        <source>changed since the export was planned</source>
        <translation>hat sich geändert, seit der Export geplant wurde</translation>
    </message>
    <message>
        <source>check ROCR_VISIBLE_DEVICES and HIP_VISIBLE_DEVICES, and that this ROCm supports the card</source>
        <translation>prüfen Sie ROCR_VISIBLE_DEVICES und HIP_VISIBLE_DEVICES und ob dieses ROCm die Karte unterstützt</translation>
    </message>
    <message>
        <source>chosen configs</source>
        <translation>gewählte Konfigurationen</translation>
    </message>
    <message>
        <source>column %1 is malformed</source>
        <translation>die Spalte %1 ist fehlerhaft</translation>
    </message>
    <message>
        <source>compiled only</source>
        <translation>nur kompiliert</translation>
    </message>
    <message>
        <source>compute units</source>
        <translation>Compute Units</translation>
    </message>
    <message>
        <source>core clock</source>
        <translation>Kerntakt</translation>
    </message>
    <message>
        <source>could not read %1 of %2, such as %3 on line %4</source>
        <translation>%1 aus %2 nicht lesbar, etwa %3 in Zeile %4</translation>
    </message>
    <message>
        <source>defines no __global__ function; give the file that holds the kernel</source>
        <translation>definiert keine __global__-Funktion; geben Sie die Datei mit dem Kernel an</translation>
    </message>
    <message>
        <source>describes rocprof-compute's machine</source>
        <translation>beschreibt den Rechner von rocprof-compute</translation>
    </message>
    <message>
        <source>device %1, %2</source>
        <translation>Gerät %1, %2</translation>
    </message>
    <message>
        <source>did not answer</source>
        <translation>antwortete nicht</translation>
    </message>
    <message>
        <source>did you mean '%1'?</source>
        <translation>meinten Sie '%1'?</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>lässt sich nicht kompilieren</translation>
    </message>
    <message>
        <source>each device needs a "name"</source>
        <translation>jedes Gerät braucht einen "name"</translation>
    </message>
    <message>
        <source>earlier results were measured on %1, and new ones on %2, which may differ in speed</source>
        <translation>frühere Ergebnisse wurden auf %1 gemessen und neue auf %2; die Geschwindigkeit kann sich unterscheiden</translation>
    </message>
    <message>
        <source>ended by a signal</source>
        <translation>durch ein Signal beendet</translation>
    </message>
    <message>
        <source>ended with %1</source>
        <translation>endete mit %1</translation>
    </message>
    <message>
        <source>energy_mj needs a run of 1 s on a device with an energy counter, and of 10 s on others</source>
        <translation>energy_mj braucht auf einem Gerät mit Energiezähler einen Lauf von 1 s, auf anderen von 10 s</translation>
    </message>
    <message>
        <source>error: %1 is neither a kernel nor a whole __device__ or __constant__ variable</source>
        <translation>Fehler: %1 ist weder ein Kernel noch eine ganze __device__- oder __constant__-Variable</translation>
    </message>
    <message>
        <source>error: the host back end cannot run %1</source>
        <translation>Fehler: Das Host-Backend kann dies nicht ausführen: %1</translation>
    </message>
    <message>
        <source>events need each launch in its order, but this file holds sums</source>
        <translation>Ereignisse brauchen jeden Start in seiner Reihenfolge, diese Datei enthält aber Summen</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>erwartet wurde %1, gefunden aber %2</translation>
    </message>
    <message>
        <source>expected %1, but found a control character</source>
        <translation>erwartet wurde %1, gefunden aber ein Steuerzeichen</translation>
    </message>
    <message>
        <source>expected %1, but found the end</source>
        <translation>erwartet wurde %1, gefunden aber das Ende</translation>
    </message>
    <message>
        <source>expected %1, but found the end of the file</source>
        <translation>erwartet wurde %1, gefunden aber das Ende der Datei</translation>
    </message>
    <message>
        <source>expected ',' or '%1'</source>
        <translation>',' oder '%1' erwartet</translation>
    </message>
    <message>
        <source>expected ',' or ']'</source>
        <translation>',' oder ']' erwartet</translation>
    </message>
    <message>
        <source>expected ',' or '}'</source>
        <translation>',' oder '}' erwartet</translation>
    </message>
    <message>
        <source>expected ':' after the name</source>
        <translation>':' nach dem Namen erwartet</translation>
    </message>
    <message>
        <source>expected a list, but found %1</source>
        <translation>erwartet wurde eine Liste, gefunden aber %1</translation>
    </message>
    <message>
        <source>expected a name in double quotes</source>
        <translation>ein Name in doppelten Anführungszeichen wurde erwartet</translation>
    </message>
    <message>
        <source>expected a number, a bool or text, but found %1</source>
        <translation>erwartet wurde eine Zahl, ein Wahrheitswert oder Text, gefunden aber %1</translation>
    </message>
    <message>
        <source>expected a number, but found %1</source>
        <translation>erwartet wurde eine Zahl, gefunden aber %1</translation>
    </message>
    <message>
        <source>expected a number, but found %1, which is text; write a computed value as {"expr": "..."}</source>
        <translation>erwartet wurde eine Zahl, gefunden aber %1, was Text ist; schreiben Sie einen berechneten Wert als {"expr": "..."}</translation>
    </message>
    <message>
        <source>expected a value</source>
        <translation>ein Wert wurde erwartet</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>erwartet wurde eine ganze Zahl</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>ein Objekt wurde erwartet</translation>
    </message>
    <message>
        <source>expected one value, but found %1</source>
        <translation>erwartet wurde ein einzelner Wert, gefunden aber %1</translation>
    </message>
    <message>
        <source>expressions are Python's, so write %1 instead of %2</source>
        <translation>Ausdrücke folgen Python; schreiben Sie daher %1 statt %2</translation>
    </message>
    <message>
        <source>failed in a case (%1)</source>
        <translation>ist in einem Fall fehlgeschlagen (%1)</translation>
    </message>
    <message>
        <source>failed that %1 has a figure for</source>
        <translation>fehlgeschlagen, wo %1 einen Wert hat</translation>
    </message>
    <message>
        <source>fails when run</source>
        <translation>schlägt beim Ausführen fehl</translation>
    </message>
    <message>
        <source>falls from %1 to %2</source>
        <translation>sinkt von %1 auf %2</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>first device</source>
        <translation>erstes Gerät</translation>
    </message>
    <message>
        <source>flops and bytes are estimated from a summary's mean rates</source>
        <translation>Flops und Bytes sind aus den mittleren Raten einer Zusammenfassung geschätzt</translation>
    </message>
    <message>
        <source>flops are unknown without smsp__sass_thread_inst_executed_op_%1_pred_on.sum</source>
        <translation>ohne smsp__sass_thread_inst_executed_op_%1_pred_on.sum sind die Flops unbekannt</translation>
    </message>
    <message>
        <source>from here on, ncu wrote cells under the wrong headings, as it does for --print-summary with --print-details all</source>
        <translation>ab hier hat ncu Zellen unter die falschen Überschriften geschrieben, wie es das bei --print-summary mit --print-details all tut</translation>
    </message>
    <message>
        <source>give exactly one of "random", "file" and "expr"</source>
        <translation>geben Sie genau eines von "random", "file" und "expr" an</translation>
    </message>
    <message>
        <source>gives '%1' in %2, but another file gives it in %3</source>
        <translation>gibt '%1' in %2 an, eine andere Datei aber in %3</translation>
    </message>
    <message>
        <source>gives a wrong result</source>
        <translation>liefert ein falsches Ergebnis</translation>
    </message>
    <message>
        <source>gives rocprof-compute's roofs</source>
        <translation>nennt die Dächer von rocprof-compute</translation>
    </message>
    <message>
        <source>grid.%1 is %2, but the device allows 1 to %3</source>
        <translation>grid.%1 ist %2, das Gerät erlaubt aber 1 bis %3</translation>
    </message>
    <message>
        <source>gridtune cannot ask for a password: use a key and ssh-agent, or keep a connection open with ssh's ControlMaster</source>
        <translation>gridtune kann nicht nach einem Passwort fragen: Verwenden Sie einen Schlüssel und ssh-agent, oder halten Sie mit ControlMaster von ssh eine Verbindung offen</translation>
    </message>
    <message>
        <source>gridtune needs ROCm 5 to 7, or CUDA 11.1 to 13</source>
        <translation>gridtune braucht ROCm 5 bis 7 oder CUDA 11.1 bis 13</translation>
    </message>
    <message>
        <source>gridtune reads studies, plain tables, and results of primbench, Google Benchmark, nvbench, hyperfine, Kernel Tuner, KTT and T4</source>
        <translation>gridtune liest Studien, einfache Tabellen und Ergebnisse von primbench, Google Benchmark, nvbench, hyperfine, Kernel Tuner, KTT und T4</translation>
    </message>
    <message>
        <source>gridtune: launches of this kernel block, so this time includes the launch overhead</source>
        <translation>gridtune: Starts dieses Kernels blockieren; diese Zeit enthält daher den Startaufwand</translation>
    </message>
    <message>
        <source>guard of %1</source>
        <translation>Schutzzone von %1</translation>
    </message>
    <message>
        <source>guessed %1</source>
        <translation>vermutet: %1</translation>
    </message>
    <message>
        <source>has %1 under %2 headings</source>
        <translation>hat %1 unter %2 Überschriften</translation>
    </message>
    <message>
        <source>has 'Results' but no known 'Metadata.TimeUnit', so it is not whole KTT output</source>
        <translation>hat 'Results', aber keine bekannte 'Metadata.TimeUnit', und ist daher keine vollständige Ausgabe von KTT</translation>
    </message>
    <message>
        <source>has a \ in its name that stands for none of the pattern's groups</source>
        <translation>hat im Namen ein \, das für keine Gruppe des Musters steht</translation>
    </message>
    <message>
        <source>has a column of more than 4 GiB</source>
        <translation>hat eine Spalte von mehr als 4 GiB</translation>
    </message>
    <message>
        <source>has a pattern that is no regular expression (%1)</source>
        <translation>hat ein Muster, das kein regulärer Ausdruck ist (%1)</translation>
    </message>
    <message>
        <source>has a unit that is not known</source>
        <translation>hat eine unbekannte Einheit</translation>
    </message>
    <message>
        <source>has more than 2,000 columns of parameters and metrics, which is too many for a sweep</source>
        <translation>hat mehr als 2000 Spalten mit Parametern und Metriken, zu viele für einen Sweep</translation>
    </message>
    <message>
        <source>has no 'tune_params_keys', so it is not a whole Kernel Tuner cache</source>
        <translation>hat keine 'tune_params_keys' und ist daher kein vollständiger Cache von Kernel Tuner</translation>
    </message>
    <message>
        <source>has no headings that hold a number, so it cannot be read as a wide table</source>
        <translation>hat keine Überschriften mit einer Zahl und lässt sich daher nicht als breite Tabelle lesen</translation>
    </message>
    <message>
        <source>has no metric</source>
        <translation>hat keine Metrik</translation>
    </message>
    <message>
        <source>has no result in some cases</source>
        <translation>hat in einigen Fällen kein Ergebnis</translation>
    </message>
    <message>
        <source>has no unit, though other cells have</source>
        <translation>hat keine Einheit, andere Zellen aber schon</translation>
    </message>
    <message>
        <source>has over 33 million cells, nearly all of them empty</source>
        <translation>hat über 33 Millionen Zellen, fast alle davon leer</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>höher ist besser</translation>
    </message>
    <message>
        <source>hipcc was not found; install it or set ROCM_PATH</source>
        <translation>hipcc wurde nicht gefunden; installieren Sie es oder setzen Sie ROCM_PATH</translation>
    </message>
    <message>
        <source>hipcc's output holds no code for an AMD GPU</source>
        <translation>Die Ausgabe von hipcc enthält keinen Code für eine AMD-GPU</translation>
    </message>
    <message>
        <source>hiprtc (%1) does not know %2; check the name, or set ROCM_PATH to a newer ROCm</source>
        <translation>hiprtc (%1) kennt %2 nicht; prüfen Sie den Namen, oder setzen Sie ROCM_PATH auf ein neueres ROCm</translation>
    </message>
    <message>
        <source>hiprtc was not found; install ROCm or set ROCM_PATH</source>
        <translation>hiprtc wurde nicht gefunden; installieren Sie ROCm oder setzen Sie ROCM_PATH</translation>
    </message>
    <message>
        <source>holds a profiler's text, but no CSV table of kernels</source>
        <translation>enthält den Text eines Profilers, aber keine CSV-Tabelle von Kerneln</translation>
    </message>
    <message>
        <source>holds more than 100,000 files</source>
        <translation>enthält mehr als 100 000 Dateien</translation>
    </message>
    <message>
        <source>holds more than 100,000 groups and targets</source>
        <translation>enthält mehr als 100 000 Gruppen und Ziele</translation>
    </message>
    <message>
        <source>holds no config</source>
        <translation>enthält keine Konfiguration</translation>
    </message>
    <message>
        <source>holds no default configs</source>
        <translation>enthält keine Standardkonfigurationen</translation>
    </message>
    <message>
        <source>holds no kernel launches</source>
        <translation>enthält keine Kernel-Starts</translation>
    </message>
    <message>
        <source>holds no kernel launches: %1</source>
        <translation>enthält keine Kernel-Starts: %1</translation>
    </message>
    <message>
        <source>holds no profile with kernel launches</source>
        <translation>enthält kein Profil mit Kernel-Starts</translation>
    </message>
    <message>
        <source>holds no table of kernels</source>
        <translation>enthält keine Tabelle von Kerneln</translation>
    </message>
    <message>
        <source>holds no table of numbers, and is of no other format that gridtune reads</source>
        <translation>enthält keine Zahlentabelle und hat kein anderes Format, das gridtune liest</translation>
    </message>
    <message>
        <source>imported from</source>
        <translation>importiert aus</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>in %1: %2</translation>
    </message>
    <message>
        <source>in the case %1</source>
        <translation>im Fall %1</translation>
    </message>
    <message>
        <source>in the case %1, %2</source>
        <translation>im Fall %1: %2</translation>
    </message>
    <message>
        <source>in the code, '%1' is %2</source>
        <translation>im Code heißt '%1' %2</translation>
    </message>
    <message>
        <source>index %1 lies outside %2</source>
        <translation>der Index %1 liegt außerhalb von: %2</translation>
    </message>
    <message>
        <source>inline assembly</source>
        <translation>Inline-Assembler</translation>
    </message>
    <message>
        <source>int%1 or uint%2</source>
        <translation>int%1 oder uint%2</translation>
    </message>
    <message>
        <source>is JSON of no known form</source>
        <translation>ist JSON in keiner bekannten Form</translation>
    </message>
    <message>
        <source>is a Chrome trace without PyTorch's GPU kernels</source>
        <translation>ist ein Chrome-Trace ohne GPU-Kernel von PyTorch</translation>
    </message>
    <message>
        <source>is a Nsight Compute report, which only ncu can read, and ncu is not on PATH</source>
        <translation>ist ein Bericht von Nsight Compute, den nur ncu lesen kann, und ncu ist nicht im PATH</translation>
    </message>
    <message>
        <source>is a by-product of rocprof-compute's analysis</source>
        <translation>ist ein Nebenprodukt der Analyse von rocprof-compute</translation>
    </message>
    <message>
        <source>is a damaged gzip file</source>
        <translation>ist eine beschädigte gzip-Datei</translation>
    </message>
    <message>
        <source>is a device or a pipe that gives more than 64 MiB</source>
        <translation>ist ein Gerät oder eine Pipe und liefert mehr als 64 MiB</translation>
    </message>
    <message>
        <source>is a device, not a file</source>
        <translation>ist ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>is a pipe that gives more than 2 GiB</source>
        <translation>ist eine Pipe, die mehr als 2 GiB liefert</translation>
    </message>
    <message>
        <source>is a pipe, and cannot be stored</source>
        <translation>ist eine Pipe und kann nicht gespeichert werden</translation>
    </message>
    <message>
        <source>is a profile, not a sweep</source>
        <translation>ist ein Profil, kein Sweep</translation>
    </message>
    <message>
        <source>is a report that only nsys or nvprof can read</source>
        <translation>ist ein Bericht, den nur nsys oder nvprof lesen kann</translation>
    </message>
    <message>
        <source>is a spec, and holds no measurements</source>
        <translation>ist eine Spec und enthält keine Messungen</translation>
    </message>
    <message>
        <source>is a table with no complete row of results</source>
        <translation>ist eine Tabelle ohne vollständige Ergebniszeile</translation>
    </message>
    <message>
        <source>is a table, but no column looks like a result</source>
        <translation>ist eine Tabelle, aber keine Spalte sieht nach einem Ergebnis aus</translation>
    </message>
    <message>
        <source>is a workbook or an archive</source>
        <translation>ist eine Arbeitsmappe oder ein Archiv</translation>
    </message>
    <message>
        <source>is an .rpd trace, whose tables are not those of rocprofv3's rocpd databases</source>
        <translation>ist ein .rpd-Trace, dessen Tabellen nicht die der rocpd-Datenbanken von rocprofv3 sind</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>ist abgeschnitten</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is in the way, and is not a file</source>
        <translation>ist im Weg und keine Datei</translation>
    </message>
    <message>
        <source>is larger than 16 MiB, which is too large for a spec or a T1 file</source>
        <translation>ist größer als 16 MiB und damit zu groß für eine Spec oder eine T1-Datei</translation>
    </message>
    <message>
        <source>is ncu's session or source page, which lists no launches</source>
        <translation>ist die Seite „session“ oder „source“ von ncu, die keine Starts auflistet</translation>
    </message>
    <message>
        <source>is not a file</source>
        <translation>ist keine Datei</translation>
    </message>
    <message>
        <source>is not a folder that can be written to</source>
        <translation>ist kein beschreibbarer Ordner</translation>
    </message>
    <message>
        <source>is not a gridtune study, and was left as it is</source>
        <translation>ist keine gridtune-Studie und blieb unverändert</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>ist keine Zahl</translation>
    </message>
    <message>
        <source>is not a profile that gridtune reads</source>
        <translation>ist kein Profil, das gridtune liest</translation>
    </message>
    <message>
        <source>is not named as a table</source>
        <translation>ist nicht wie eine Tabelle benannt</translation>
    </message>
    <message>
        <source>is not text</source>
        <translation>ist kein Text</translation>
    </message>
    <message>
        <source>is nsys's table of %1, not of kernels</source>
        <translation>ist die Tabelle von nsys für %1, nicht für Kernel</translation>
    </message>
    <message>
        <source>is nvprof's output, but lists only API calls or copies, and no kernels</source>
        <translation>ist eine Ausgabe von nvprof, listet aber nur API-Aufrufe oder Kopien auf und keine Kernel</translation>
    </message>
    <message>
        <source>is rocprof's table of %1, not of kernels</source>
        <translation>ist die Tabelle von rocprof für %1, nicht für Kernel</translation>
    </message>
    <message>
        <source>is rocprof's working database</source>
        <translation>ist die Arbeitsdatenbank von rocprof</translation>
    </message>
    <message>
        <source>is rocprofv3's JSON, which gridtune does not read</source>
        <translation>ist JSON von rocprofv3, das gridtune nicht liest</translation>
    </message>
    <message>
        <source>is rocprofv3's summary by domain or by process</source>
        <translation>ist die Zusammenfassung von rocprofv3 nach Domäne oder Prozess</translation>
    </message>
    <message>
        <source>is too large for source code</source>
        <translation>ist zu groß für Quelltext</translation>
    </message>
    <message>
        <source>is what Google Benchmark prints for reading</source>
        <translation>ist das, was Google Benchmark zum Lesen ausgibt</translation>
    </message>
    <message>
        <source>it ended with %1</source>
        <translation>es endete mit %1</translation>
    </message>
    <message>
        <source>it ended with %1 before a worker greeted</source>
        <translation>er endete mit %1, bevor sich ein Worker meldete</translation>
    </message>
    <message>
        <source>it follows from the case and the other parameters</source>
        <translation>sie ergibt sich aus dem Fall und den anderen Parametern</translation>
    </message>
    <message>
        <source>it gives no value for '%1'</source>
        <translation>er gibt keinen Wert für '%1' an</translation>
    </message>
    <message>
        <source>it has no parameters</source>
        <translation>es hat keine Parameter</translation>
    </message>
    <message>
        <source>it has no parameters, so there is nothing to choose</source>
        <translation>es hat keine Parameter, also gibt es nichts zu wählen</translation>
    </message>
    <message>
        <source>it holds %1 of its %2 specializations: the run stopped early, so configs or cases are missing</source>
        <translation>sie enthält %1 ihrer %2 Spezialisierungen: Der Lauf brach vorzeitig ab, daher fehlen Konfigurationen oder Fälle</translation>
    </message>
    <message>
        <source>it holds CPU timings only, so no GPU gets a tuned config yet</source>
        <translation>er enthält nur CPU-Zeiten, also erhält noch keine GPU eine abgestimmte Konfiguration</translation>
    </message>
    <message>
        <source>it holds another group, '%1'</source>
        <translation>sie enthält eine andere Gruppe, '%1'</translation>
    </message>
    <message>
        <source>it holds no measurements</source>
        <translation>enthält keine Messungen</translation>
    </message>
    <message>
        <source>it holds no other architecture</source>
        <translation>er enthält keine andere Architektur</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>es ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>it is no 64-bit ELF file</source>
        <translation>sie ist keine 64-Bit-ELF-Datei</translation>
    </message>
    <message>
        <source>it is not a .npy file of version 1 to 3; write it with numpy.save</source>
        <translation>sie ist keine .npy-Datei der Version 1 bis 3; schreiben Sie sie mit numpy.save</translation>
    </message>
    <message>
        <source>it is not an export that this gridtune can read</source>
        <translation>sie ist kein Export, den dieses gridtune lesen kann</translation>
    </message>
    <message>
        <source>it is not rocRAND's header for %1, with a switch over architectures in get_threads and get_blocks</source>
        <translation>sie ist nicht rocRANDs Header für %1, mit einem switch über Architekturen in get_threads und get_blocks</translation>
    </message>
    <message>
        <source>it is rocRAND's own header, and only the rocrand style merges into that</source>
        <translation>es ist der eigene Header von rocRAND, und nur der Stil rocrand fügt sich dort ein</translation>
    </message>
    <message>
        <source>it is shorter than its header says; save it again</source>
        <translation>sie ist kürzer, als ihr Kopf angibt; speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>it is the same for every config</source>
        <translation>sie ist für jede Konfiguration gleich</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>es fehlt %1</translation>
    </message>
    <message>
        <source>it looks like a result of the other columns</source>
        <translation>sie sieht aus wie ein Ergebnis der anderen Spalten</translation>
    </message>
    <message>
        <source>it names '%1', which is not one of the parameters</source>
        <translation>er nennt '%1', was keiner der Parameter ist</translation>
    </message>
    <message>
        <source>it names its own groups, which '%1' does not replace</source>
        <translation>sie benennt ihre Gruppen selbst, und '%1' ersetzt diese nicht</translation>
    </message>
    <message>
        <source>it ran for more than %1 s</source>
        <translation>es lief länger als %1 s</translation>
    </message>
    <message>
        <source>it states no unit</source>
        <translation>sie nennt keine Einheit</translation>
    </message>
    <message>
        <source>it was compiled, but not run</source>
        <translation>wurde kompiliert, aber nicht ausgeführt</translation>
    </message>
    <message>
        <source>it was measured on '%1', which '%2' does not replace</source>
        <translation>gemessen wurde auf '%1', und '%2' ersetzt das nicht</translation>
    </message>
    <message>
        <source>it was not measured</source>
        <translation>sie wurde nicht gemessen</translation>
    </message>
    <message>
        <source>its code was edited after it was exported, and the edits would be lost</source>
        <translation>ihr Code wurde nach dem Export bearbeitet, und die Änderungen gingen verloren</translation>
    </message>
    <message>
        <source>its compiler is %1, and that of the others is %2</source>
        <translation>sein Compiler ist %1, der der anderen aber %2</translation>
    </message>
    <message>
        <source>its dtype %1 is not a plain number; save array.astype('float32') or the like</source>
        <translation>ihr dtype %1 ist keine einfache Zahl; speichern Sie array.astype('float32') oder Ähnliches</translation>
    </message>
    <message>
        <source>its element %1 is %2 and does not fit %3</source>
        <translation>ihr Element %1 ist %2 und passt nicht in %3</translation>
    </message>
    <message>
        <source>its header has no %1; save it again</source>
        <translation>ihr Kopf hat kein %1; speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>its header is damaged; save it again</source>
        <translation>ihr Kopf ist beschädigt; speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>its lists and texts are too long</source>
        <translation>seine Listen und Texte sind zu lang</translation>
    </message>
    <message>
        <source>its name does not tell a parameter from a case</source>
        <translation>ihr Name verrät nicht, ob Parameter oder Fall</translation>
    </message>
    <message>
        <source>its parameters (%1) are not this export's (%2), so %3 cannot be kept</source>
        <translation>ihre Parameter (%1) sind nicht die dieses Exports (%2); %3 lässt sich daher nicht beibehalten</translation>
    </message>
    <message>
        <source>keeps the earlier %1</source>
        <translation>behält von früher %1</translation>
    </message>
    <message>
        <source>lacks a kernel's name or its number of calls</source>
        <translation>enthält nicht den Namen eines Kernels und die Zahl seiner Aufrufe</translation>
    </message>
    <message>
        <source>lacks a launch's name, number or GPU</source>
        <translation>enthält nicht Namen, Nummer und GPU eines Starts</translation>
    </message>
    <message>
        <source>launched more or less often than on %1; the figure is the mean launch</source>
        <translation>öfter oder seltener gestartet als auf %1; der Wert ist das Mittel eines Starts</translation>
    </message>
    <message>
        <source>launches of %1 are cut into events as one sequence</source>
        <translation>die Starts (%1) werden als eine einzige Folge in Ereignisse zerlegt</translation>
    </message>
    <message>
        <source>launches: %1, then %2</source>
        <translation>Starts: %1, dann %2</translation>
    </message>
    <message>
        <source>left out %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
    <message>
        <source>left out %1 best served by a default whose values the data does not give</source>
        <translation>%1 ausgelassen, wo ein Standard am besten ist, dessen Werte die Daten nicht nennen</translation>
    </message>
    <message>
        <source>left out %1 of %2: line %3 %4</source>
        <translation>%1 aus %2 ausgelassen: Zeile %3 %4</translation>
    </message>
    <message>
        <source>libcuda is the toolkit's stub, not the driver; take the stubs folder out of LD_LIBRARY_PATH</source>
        <translation>libcuda ist der Stub des Toolkits, nicht der Treiber; nehmen Sie den Ordner stubs aus LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>lists API calls or ROCTx ranges on the CPU</source>
        <translation>listet API-Aufrufe oder ROCTx-Bereiche auf der CPU auf</translation>
    </message>
    <message>
        <source>lists memory allocations</source>
        <translation>listet Speicheranforderungen auf</translation>
    </message>
    <message>
        <source>lists memory copies</source>
        <translation>listet Speicherkopien auf</translation>
    </message>
    <message>
        <source>lists samples of the program counter</source>
        <translation>listet Stichproben des Befehlszählers auf</translation>
    </message>
    <message>
        <source>lists the machine's processors</source>
        <translation>listet die Prozessoren des Rechners auf</translation>
    </message>
    <message>
        <source>looks like a table of rocprof's, but lacks a column that is needed, such as the kernels' names</source>
        <translation>sieht aus wie eine Tabelle von rocprof, doch es fehlt eine nötige Spalte, etwa die Kernel-Namen</translation>
    </message>
    <message>
        <source>lower %1 is taken as better; say which way it is with "better": "higher" or "lower"</source>
        <translation>bei %1 gilt niedriger als besser; legen Sie die Richtung mit "better": "higher" oder "lower" fest</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>niedriger ist besser</translation>
    </message>
    <message>
        <source>matrix cores (wmma)</source>
        <translation>Matrix-Kerne (wmma)</translation>
    </message>
    <message>
        <source>mean time of a launch (higher is better)</source>
        <translation>mittlere Zeit eines Starts (höher ist besser)</translation>
    </message>
    <message>
        <source>mean time of a launch (lower is better)</source>
        <translation>mittlere Zeit eines Starts (niedriger ist besser)</translation>
    </message>
    <message>
        <source>measured while the device was throttled</source>
        <translation>bei gedrosseltem Gerät gemessen</translation>
    </message>
    <message>
        <source>median %1 (higher is better)</source>
        <translation>Median von %1 (höher ist besser)</translation>
    </message>
    <message>
        <source>median %1 (lower is better)</source>
        <translation>Median von %1 (niedriger ist besser)</translation>
    </message>
    <message>
        <source>memory clock</source>
        <translation>Speichertakt</translation>
    </message>
    <message>
        <source>memory operations</source>
        <translation>Speicheroperationen</translation>
    </message>
    <message>
        <source>memory operations or other events</source>
        <translation>Speicheroperationen oder andere Ereignisse</translation>
    </message>
    <message>
        <source>metering energy adds the metric %1, which the spec has too</source>
        <translation>die Energiemessung fügt die Metrik %1 hinzu, die auch die Spec hat</translation>
    </message>
    <message>
        <source>min and max need at least one value</source>
        <translation>min und max brauchen mindestens einen Wert</translation>
    </message>
    <message>
        <source>multi-grid groups</source>
        <translation>Multi-Grid-Gruppen</translation>
    </message>
    <message>
        <source>ncu could not read this report (%1): %2</source>
        <translation>ncu konnte diesen Bericht nicht lesen (%1): %2</translation>
    </message>
    <message>
        <source>ncu usually lowers the clock while it profiles, so kernels look further from rated roofs than they are</source>
        <translation>ncu senkt beim Profilen meist den Takt, sodass Kernel weiter von den Nenndächern entfernt scheinen, als sie sind</translation>
    </message>
    <message>
        <source>ncu's advice could not be read: %1</source>
        <translation>die Hinweise von ncu waren nicht lesbar: %1</translation>
    </message>
    <message>
        <source>ncu's peaks at the profiled clock</source>
        <translation>die Spitzenwerte von ncu beim Takt des Profils</translation>
    </message>
    <message>
        <source>no column is named like a parameter</source>
        <translation>keine Spalte heißt wie ein Parameter</translation>
    </message>
    <message>
        <source>no compiler here builds for %1: %2</source>
        <translation>kein Compiler hier baut für %1: %2</translation>
    </message>
    <message>
        <source>no compiler is open</source>
        <translation>es ist kein Compiler geöffnet</translation>
    </message>
    <message>
        <source>no config has a result in %1 of %2 cases, left out of the ranking: %3</source>
        <translation>in %1 von %2 Fällen hat keine Konfiguration ein Ergebnis; sie fehlen in der Rangfolge: %3</translation>
    </message>
    <message>
        <source>no config has a result in every case on every target</source>
        <translation>keine Konfiguration hat in jedem Fall auf jedem Ziel ein Ergebnis</translation>
    </message>
    <message>
        <source>no config has a usable result for %1</source>
        <translation>keine Konfiguration hat ein brauchbares Ergebnis für %1</translation>
    </message>
    <message>
        <source>no config of the spec has %1</source>
        <translation>keine Konfiguration der Spec hat %1</translation>
    </message>
    <message>
        <source>no config passes the constraints in this case; remove it, or loosen them</source>
        <translation>in diesem Fall erfüllt keine Konfiguration die Bedingungen; entfernen Sie ihn, oder lockern Sie sie</translation>
    </message>
    <message>
        <source>no config passes the constraints, so the space is empty; '%1' rejects the most, so loosen it or add values</source>
        <translation>keine Konfiguration erfüllt die Bedingungen, der Raum ist also leer; '%1' verwirft die meisten, lockern Sie sie daher oder ergänzen Sie Werte</translation>
    </message>
    <message>
        <source>no config stays within %1% of the best in every case, and there is no working default to fall back on</source>
        <translation>keine Konfiguration bleibt in jedem Fall höchstens %1% hinter der besten, und es gibt keinen funktionierenden Standard als Rückfall</translation>
    </message>
    <message>
        <source>no config stays within %1% of the default in every case, and there is no working default to fall back on</source>
        <translation>keine Konfiguration bleibt in jedem Fall höchstens %1% hinter dem Standard, und es gibt keinen funktionierenden Standard als Rückfall</translation>
    </message>
    <message>
        <source>no config with %1 passes the spec's constraints and has only values that "parameters" lists</source>
        <translation>keine Konfiguration mit %1 erfüllt die Bedingungen der Spec und hat nur Werte aus "parameters"</translation>
    </message>
    <message>
        <source>no default is known, so other architectures get %1</source>
        <translation>es ist kein Standard bekannt; andere Architekturen erhalten daher %1</translation>
    </message>
    <message>
        <source>no device is open</source>
        <translation>es ist kein Gerät geöffnet</translation>
    </message>
    <message>
        <source>no field or argument has a floating-point type, so the flops are taken to be FP32</source>
        <translation>kein Feld und kein Argument hat einen Gleitkommatyp; die Flops gelten daher als FP32</translation>
    </message>
    <message>
        <source>no figure on %1</source>
        <translation>kein Wert auf %1</translation>
    </message>
    <message>
        <source>no file names the GPU, so DRAM reads follow the formula of gfx908 and gfx90a</source>
        <translation>keine Datei nennt die GPU; DRAM-Lesezugriffe folgen daher der Formel von gfx908 und gfx90a</translation>
    </message>
    <message>
        <source>no folder was chosen for the export</source>
        <translation>für den Export wurde kein Ordner gewählt</translation>
    </message>
    <message>
        <source>no heading names a metric, or says which way is better</source>
        <translation>keine Überschrift nennt eine Metrik oder sagt, welche Richtung besser ist</translation>
    </message>
    <message>
        <source>no imported file has a column '%1'</source>
        <translation>keine importierte Datei hat eine Spalte '%1'</translation>
    </message>
    <message>
        <source>no kernel is named '%1', so it cannot mark events</source>
        <translation>kein Kernel heißt '%1'; er kann daher keine Ereignisse markieren</translation>
    </message>
    <message>
        <source>no llvm-objdump that reads %1 code was found; install LLVM, or set ROCM_PATH to a ROCm</source>
        <translation>kein llvm-objdump gefunden, das Code für %1 liest; installieren Sie LLVM, oder setzen Sie ROCM_PATH auf ein ROCm</translation>
    </message>
    <message>
        <source>no one config has a result in all %1</source>
        <translation>keine einzelne Konfiguration hat überall ein Ergebnis (%1)</translation>
    </message>
    <message>
        <source>no one config serves every case</source>
        <translation>keine einzelne Konfiguration bedient jeden Fall</translation>
    </message>
    <message>
        <source>no parameters</source>
        <translation>keine Parameter</translation>
    </message>
    <message>
        <source>no probe ran on %1:</source>
        <translation>auf %1 lief keine Sonde:</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>keine Wiederholungen</translation>
    </message>
    <message>
        <source>no sysinfo.csv beside it describes the GPU, so figures that depend on the GPU are unknown</source>
        <translation>keine sysinfo.csv daneben beschreibt die GPU; Werte, die von der GPU abhängen, sind daher unbekannt</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>keine Einheit</translation>
    </message>
    <message>
        <source>no worker greeted in time</source>
        <translation>kein Worker hat sich rechtzeitig gemeldet</translation>
    </message>
    <message>
        <source>not above 0 on %1</source>
        <translation>nicht über 0 auf %1</translation>
    </message>
    <message>
        <source>not every side has %1, so %2 is compared</source>
        <translation>nicht jede Seite hat %1, daher wird %2 verglichen</translation>
    </message>
    <message>
        <source>not every side has the metric</source>
        <translation>nicht jede Seite hat die Metrik</translation>
    </message>
    <message>
        <source>not on %1</source>
        <translation>nicht auf %1</translation>
    </message>
    <message>
        <source>nothing after the last '}'</source>
        <translation>nichts nach dem letzten '}'</translation>
    </message>
    <message>
        <source>nothing is merged: this checkout keeps its headers in %1</source>
        <translation>nichts wird zusammengeführt: Diese Arbeitskopie hat ihre Header in %1</translation>
    </message>
    <message>
        <source>nothing says which way is better</source>
        <translation>nichts sagt, welche Richtung besser ist</translation>
    </message>
    <message>
        <source>nothing was measured</source>
        <translation>es wurde nichts gemessen</translation>
    </message>
    <message>
        <source>nvcc was not found; install the CUDA toolkit or set CUDA_PATH</source>
        <translation>nvcc wurde nicht gefunden; installieren Sie das CUDA-Toolkit oder setzen Sie CUDA_PATH</translation>
    </message>
    <message>
        <source>nvprof's row of units is missing before this row, so the times could be in any unit</source>
        <translation>vor dieser Zeile fehlt die Einheitenzeile von nvprof; die Zeiten könnten daher jede Einheit haben</translation>
    </message>
    <message>
        <source>occupancy %1</source>
        <translation>Occupancy %1</translation>
    </message>
    <message>
        <source>occupancy %1, capped by %2</source>
        <translation>Occupancy %1, begrenzt durch %2</translation>
    </message>
    <message>
        <source>occupancy %1, no longer capped by %2</source>
        <translation>Occupancy %1, nicht mehr begrenzt durch %2</translation>
    </message>
    <message>
        <source>occupancy %1, now capped by %2</source>
        <translation>Occupancy %1, jetzt begrenzt durch %2</translation>
    </message>
    <message>
        <source>of %1 not found</source>
        <translation>von %1 nicht gefunden</translation>
    </message>
    <message>
        <source>of each side's best config</source>
        <translation>der besten Konfiguration jeder Seite</translation>
    </message>
    <message>
        <source>of each side's default config</source>
        <translation>der Standardkonfiguration jeder Seite</translation>
    </message>
    <message>
        <source>one launch took longer than %1 s ("timeout_s")</source>
        <translation>ein Start dauerte länger als %1 s ("timeout_s")</translation>
    </message>
    <message>
        <source>one record holds more than 8 million values</source>
        <translation>ein Datensatz enthält mehr als 8 Millionen Werte</translation>
    </message>
    <message>
        <source>only ASCII may stand outside quotes; retype what starts %1</source>
        <translation>außerhalb von Anführungszeichen darf nur ASCII stehen; tippen Sie neu, was mit %1 beginnt</translation>
    </message>
    <message>
        <source>only a spec with a "command" has this key; remove it</source>
        <translation>nur eine Spec mit "command" hat diesen Schlüssel; entfernen Sie ihn</translation>
    </message>
    <message>
        <source>only a spec with a "kernel" has this key; remove it</source>
        <translation>nur eine Spec mit "kernel" hat diesen Schlüssel; entfernen Sie ihn</translation>
    </message>
    <message>
        <source>only lists, range(), list(), + and [... for x in ... if ...] are read, so write the values out from column %1 on</source>
        <translation>gelesen werden nur Listen, range(), list(), + und [... for x in ... if ...]; schreiben Sie die Werte daher ab Spalte %1 aus</translation>
    </message>
    <message>
        <source>only some launches have %1, so the total is unknown</source>
        <translation>nur manche Starts haben %1; die Summe ist daher unbekannt</translation>
    </message>
    <message>
        <source>only some launches have a duration: shares, means and spreads are of those alone</source>
        <translation>nur manche Starts haben eine Dauer: Anteile, Mittel und Streuungen gelten allein für diese</translation>
    </message>
    <message>
        <source>only the number may be in a group; write other groups as (?:...)</source>
        <translation>nur die Zahl darf in einer Gruppe stehen; schreiben Sie andere Gruppen als (?:...)</translation>
    </message>
    <message>
        <source>out of memory: %1 are needed, and the host has %2 left</source>
        <translation>zu wenig Speicher: %1 werden gebraucht, und der Host hat noch %2</translation>
    </message>
    <message>
        <source>passed over %1 of notes or totals, from line %2</source>
        <translation>%1 mit Notizen oder Summen übergangen, ab Zeile %2</translation>
    </message>
    <message>
        <source>passed over %1 of other text among the results</source>
        <translation>%1 mit anderem Text zwischen den Ergebnissen übergangen</translation>
    </message>
    <message>
        <source>passed over %1 with no results, such as %2</source>
        <translation>%1 ohne Ergebnisse übergangen, etwa %2</translation>
    </message>
    <message>
        <source>power reading</source>
        <translation>Leistungswert</translation>
    </message>
    <message>
        <source>probe kernels, %1</source>
        <translation>Sonden-Kernel, %1</translation>
    </message>
    <message>
        <source>process %1, queue</source>
        <translation>Prozess %1, Queue</translation>
    </message>
    <message>
        <source>profile format</source>
        <translation>Profilformat</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>Queue %1</translation>
    </message>
    <message>
        <source>range needs a step other than 0, and gives at most 100000 values</source>
        <translation>range braucht eine Schrittweite ungleich 0 und liefert höchstens 100000 Werte</translation>
    </message>
    <message>
        <source>range needs integers, but found %1</source>
        <translation>range braucht ganze Zahlen; gefunden wurde aber %1</translation>
    </message>
    <message>
        <source>range() takes one to three whole numbers, and no step of 0</source>
        <translation>range() nimmt eine bis drei ganze Zahlen und keine Schrittweite 0</translation>
    </message>
    <message>
        <source>ranks some rows by a higher '%1' and some by a lower</source>
        <translation>ordnet manche Zeilen nach höherem „%1“ und manche nach niedrigerem</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>registers per thread</source>
        <translation>Register je Thread</translation>
    </message>
    <message>
        <source>repeated runs of %1 are reduced to their median</source>
        <translation>wiederholte Läufe (%1) werden auf ihren Median reduziert</translation>
    </message>
    <message>
        <source>rises from %1 to %2</source>
        <translation>steigt von %1 auf %2</translation>
    </message>
    <message>
        <source>rocRAND has one config for all %1 cards, so the one with a cu_count of %2 is left out</source>
        <translation>rocRAND hat eine Konfiguration für alle %1-Karten; die mit einem cu_count von %2 wird daher ausgelassen</translation>
    </message>
    <message>
        <source>rocRAND's results do not say which config is the default, so speedups are over each case's best</source>
        <translation>rocRANDs Ergebnisse sagen nicht, welche Konfiguration der Standard ist; Speedups beziehen sich daher auf die beste jedes Falls</translation>
    </message>
    <message>
        <source>roofline.csv gives the BF16 matrix roof at about half the FP16 one, a known fault of its benchmark on this GPU, so the FP16 roof stands for both</source>
        <translation>roofline.csv gibt das BF16-Matrixdach mit etwa der Hälfte des FP16-Dachs an, ein bekannter Fehler ihres Benchmarks auf dieser GPU; das FP16-Dach gilt daher für beide</translation>
    </message>
    <message>
        <source>rows with a block size of 0 were put in a group of their own, 'reference'</source>
        <translation>Zeilen mit der Blockgröße 0 kamen in eine eigene Gruppe, 'reference'</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>several workers ran on %1 at once, so their CPU timings may disturb each other</source>
        <translation>auf %1 liefen mehrere Worker zugleich; ihre CPU-Zeiten können einander daher stören</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>should be written PATTERN = NAME, as in 'DeviceRadixSort = sort'</source>
        <translation>muss die Form MUSTER = NAME haben, etwa 'DeviceRadixSort = sort'</translation>
    </message>
    <message>
        <source>signal %1 (%2)</source>
        <translation>Signal %1 (%2)</translation>
    </message>
    <message>
        <source>sizeof needs a type, or a name whose value is one, but found %1</source>
        <translation>sizeof braucht einen Typ oder einen Namen, dessen Wert einer ist; gefunden wurde aber %1</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>some figures are negative or of an impossible size, so they count as unknown</source>
        <translation>manche Werte sind negativ oder unmöglich groß und gelten daher als unbekannt</translation>
    </message>
    <message>
        <source>some kernels are too short to keep the device busy, so their energy includes gaps between launches</source>
        <translation>einige Kernel sind zu kurz, um das Gerät auszulasten; ihre Energie enthält daher Lücken zwischen den Starts</translation>
    </message>
    <message>
        <source>some launches count more 32-byte reads than reads, so those counters are unusable on this GPU</source>
        <translation>einige Starts zählen mehr 32-Byte-Lesezugriffe als Lesezugriffe; diese Zähler sind auf dieser GPU daher unbrauchbar</translation>
    </message>
    <message>
        <source>some launches end before they start, so their timestamps are false and their durations unknown</source>
        <translation>einige Starts enden, bevor sie beginnen; ihre Zeitstempel sind also falsch und ihre Dauern unbekannt</translation>
    </message>
    <message>
        <source>some launches have a false BeginNs, earlier than their DispatchNs</source>
        <translation>einige Starts haben ein falsches BeginNs, das vor ihrem DispatchNs liegt</translation>
    </message>
    <message>
        <source>some launches have no duration, so their kernels' figures are unknown</source>
        <translation>einige Starts haben keine Dauer; die Werte ihrer Kernel sind daher unbekannt</translation>
    </message>
    <message>
        <source>some launches have the false timestamp 0, so their times are unknown</source>
        <translation>einige Starts haben den falschen Zeitstempel 0; ihre Zeiten sind daher unbekannt</translation>
    </message>
    <message>
        <source>some runs lack a metric, which is unknown there: %1</source>
        <translation>einigen Läufen fehlt eine Metrik, die dort unbekannt ist: %1</translation>
    </message>
    <message>
        <source>speedup unknown, as it lacks a result in some case</source>
        <translation>Speedup unbekannt, da in mindestens einem Fall ein Ergebnis fehlt</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>start times have lost digits, as in a spreadsheet, so there is no timeline for them</source>
        <translation>Startzeiten haben Stellen verloren, wie in einer Tabellenkalkulation; es gibt daher keine Zeitleiste für sie</translation>
    </message>
    <message>
        <source>states that '%1' is in %2, so it cannot be in %3</source>
        <translation>gibt an, dass '%1' in %2 ist; es kann also nicht in %3 sein</translation>
    </message>
    <message>
        <source>stays at %1</source>
        <translation>bleibt bei %1</translation>
    </message>
    <message>
        <source>symbols[%1] (%2) has %3 bytes in the spec, but %4 in the kernel</source>
        <translation>symbols[%1] (%2) hat in der Spec %3 Byte, im Kernel aber %4</translation>
    </message>
    <message>
        <source>tensor operations</source>
        <translation>Tensor-Operationen</translation>
    </message>
    <message>
        <source>text before the worker's greeting, such as a login banner, was skipped: %1</source>
        <translation>Text vor der Begrüßung des Workers, etwa ein Anmeldebanner, wurde übersprungen: %1</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>the %1 probe gave no figure: %2</source>
        <translation>die %1-Sonde lieferte keinen Wert: %2</translation>
    </message>
    <message>
        <source>the %1 probe was noisy, so that roof may be too low</source>
        <translation>die %1-Sonde war verrauscht; dieses Dach kann daher zu niedrig sein</translation>
    </message>
    <message>
        <source>the %1 probe was throttled, so that roof may be too low</source>
        <translation>die %1-Sonde wurde gedrosselt; dieses Dach kann daher zu niedrig sein</translation>
    </message>
    <message>
        <source>the %1 style has no lookup by case</source>
        <translation>der Stil %1 hat keine Auswahl nach Fall</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>die CPU</translation>
    </message>
    <message>
        <source>the HIP runtime (libamdhip64) was not found; install ROCm or set ROCM_PATH</source>
        <translation>die HIP-Laufzeit (libamdhip64) wurde nicht gefunden; installieren Sie ROCm oder setzen Sie ROCM_PATH</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>das JSON ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>the NVIDIA driver (libcuda.so.1) was not found</source>
        <translation>der NVIDIA-Treiber (libcuda.so.1) wurde nicht gefunden</translation>
    </message>
    <message>
        <source>the argument %1 (%2, %3) has no counterpart; describe it yourself</source>
        <translation>das Argument %1 (%2, %3) hat kein Gegenstück; beschreiben Sie es selbst</translation>
    </message>
    <message>
        <source>the argument %1 is filled by %2; save its data as NumPy does, and give {"file": "NAME.npy"}</source>
        <translation>das Argument %1 wird von %2 gefüllt; speichern Sie seine Daten wie NumPy, und geben Sie {"file": "NAME.npy"} an</translation>
    </message>
    <message>
        <source>the argument has no name</source>
        <translation>das Argument hat keinen Namen</translation>
    </message>
    <message>
        <source>the batch system refused the job</source>
        <translation>das Batch-System hat den Job abgelehnt</translation>
    </message>
    <message>
        <source>the benchmark reported no time</source>
        <translation>der Benchmark hat keine Zeit gemeldet</translation>
    </message>
    <message>
        <source>the buffers take %1, but the memory of %2 has room for %3</source>
        <translation>die Puffer belegen %1, aber der Speicher von %2 hat nur Platz für %3</translation>
    </message>
    <message>
        <source>the buffers take %1, but the memory of %2 has room for %3 beside the copies that verification needs</source>
        <translation>die Puffer belegen %1, aber der Speicher von %2 hat neben den Kopien für die Prüfung nur Platz für %3</translation>
    </message>
    <message>
        <source>the cases times the parameters and case fields may be at most 10 million; split the spec</source>
        <translation>die Zahl der Fälle mal die der Parameter und Fallfelder darf höchstens 10 Millionen betragen; teilen Sie die Spec auf</translation>
    </message>
    <message>
        <source>the chosen config does not set every parameter; in code, those are zero</source>
        <translation>die gewählte Konfiguration setzt nicht jeden Parameter; im Code sind diese null</translation>
    </message>
    <message>
        <source>the chosen config rests on a noisy measurement; measure it again</source>
        <translation>die gewählte Konfiguration beruht auf einer verrauschten Messung; messen Sie sie erneut</translation>
    </message>
    <message>
        <source>the column '%1' belongs to no point, and was left out</source>
        <translation>die Spalte '%1' gehört zu keinem Punkt und wurde ausgelassen</translation>
    </message>
    <message>
        <source>the compiled code lacks the kernel %1</source>
        <translation>dem kompilierten Code fehlt der Kernel %1</translation>
    </message>
    <message>
        <source>the compiler did not finish: %1</source>
        <translation>der Compiler wurde nicht fertig: %1</translation>
    </message>
    <message>
        <source>the config that matches the devices' speeds failed in %1, so a faster device's configs may lead there</source>
        <translation>die Konfiguration, mit der die Geschwindigkeiten der Geräte angeglichen werden, ist fehlgeschlagen (%1); dort können daher die Konfigurationen eines schnelleren Geräts führen</translation>
    </message>
    <message>
        <source>the connection was lost: nothing came for %1 s</source>
        <translation>die Verbindung ging verloren: %1 s lang kam nichts</translation>
    </message>
    <message>
        <source>the connection was lost: the launcher ended with %1</source>
        <translation>die Verbindung ging verloren: Der Launcher endete mit %1</translation>
    </message>
    <message>
        <source>the count of arguments must be</source>
        <translation>die Zahl der Argumente muss sein:</translation>
    </message>
    <message>
        <source>the cubin's code cannot be read; install the CUDA toolkit's nvdisasm</source>
        <translation>der Code des cubin ist nicht lesbar; installieren Sie nvdisasm aus dem CUDA-Toolkit</translation>
    </message>
    <message>
        <source>the data does not say which architecture it is for, so it goes by the name '%1'</source>
        <translation>die Daten sagen nicht, für welche Architektur sie gelten; sie läuft daher unter dem Namen '%1'</translation>
    </message>
    <message>
        <source>the data for %1 does not have the argument's size</source>
        <translation>die Daten für %1 haben nicht die Größe des Arguments</translation>
    </message>
    <message>
        <source>the data gives no parameter values for the chosen config</source>
        <translation>die Daten nennen keine Parameterwerte für die gewählte Konfiguration</translation>
    </message>
    <message>
        <source>the database lacks the names of some kernels, so they go by their numbers</source>
        <translation>der Datenbank fehlen die Namen einiger Kernel; sie laufen daher unter ihren Nummern</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>der Standard</translation>
    </message>
    <message>
        <source>the default (%1) has no usable result in %2</source>
        <translation>dem Standard (%1) fehlt ein brauchbares Ergebnis in %2</translation>
    </message>
    <message>
        <source>the default for '%1' was not used: %2</source>
        <translation>der Standard für '%1' wurde nicht verwendet: %2</translation>
    </message>
    <message>
        <source>the defaults have no entry for %1</source>
        <translation>die Standardkonfigurationen haben keinen Eintrag für %1</translation>
    </message>
    <message>
        <source>the device has %1 compute units where the %2 has %3, so the compute roofs are scaled</source>
        <translation>das Gerät hat %1 Compute Units, %2 dagegen %3; die Rechendächer sind daher skaliert</translation>
    </message>
    <message>
        <source>the device is taken to be the %1, but may be the %2</source>
        <translation>das Gerät wird für %1 gehalten, könnte aber %2 sein</translation>
    </message>
    <message>
        <source>the device is taken to be the %1, by its architecture and size alone</source>
        <translation>das Gerät wird allein nach Architektur und Größe für %1 gehalten</translation>
    </message>
    <message>
        <source>the device table (%1, rated)</source>
        <translation>die Gerätetabelle (%1, Nennwerte)</translation>
    </message>
    <message>
        <source>the device table has no '%1'</source>
        <translation>die Gerätetabelle enthält kein '%1'</translation>
    </message>
    <message>
        <source>the device's timer keeps giving no usable reading</source>
        <translation>der Timer des Geräts liefert wiederholt keinen brauchbaren Wert</translation>
    </message>
    <message>
        <source>the devices that measured this sweep differ in speed by up to %1%</source>
        <translation>die Geräte, die diesen Sweep gemessen haben, unterscheiden sich in der Geschwindigkeit um bis zu %1 %</translation>
    </message>
    <message>
        <source>the earlier results have too few runs to match the devices' speeds to, so new results may be on another scale</source>
        <translation>die früheren Ergebnisse haben zu wenige Läufe, um die Geschwindigkeiten der Geräte daran anzugleichen; neue Ergebnisse können daher auf einer anderen Skala liegen</translation>
    </message>
    <message>
        <source>the energy of some configs is unknown: the sensor gave too few readings (raise --energy-seconds), or restoring "inout" buffers took far more than the kernel</source>
        <translation>die Energie einiger Konfigurationen ist unbekannt: Der Sensor lieferte zu wenige Werte (erhöhen Sie --energy-seconds), oder das Wiederherstellen der "inout"-Puffer dauerte weit länger als der Kernel</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>die Datei</translation>
    </message>
    <message>
        <source>the file describes no kernel; fill in "kernel", "launch" and "arguments"</source>
        <translation>die Datei beschreibt keinen Kernel; füllen Sie "kernel", "launch" und "arguments" aus</translation>
    </message>
    <message>
        <source>the file gives %1 for %2</source>
        <translation>die Datei nennt %1 für %2</translation>
    </message>
    <message>
        <source>the file gives no figure for %1</source>
        <translation>die Datei nennt keinen Wert für %1</translation>
    </message>
    <message>
        <source>the file has no default that lies in its space; add a "default" to get speedups over it</source>
        <translation>die Datei hat keinen Standard, der in ihrem Raum liegt; ergänzen Sie einen "default", um Speedups ihm gegenüber zu erhalten</translation>
    </message>
    <message>
        <source>the file has no gpu__time_duration.sum, so durations are elapsed cycles over the clock</source>
        <translation>die Datei hat kein gpu__time_duration.sum; Dauern sind daher verstrichene Zyklen geteilt durch den Takt</translation>
    </message>
    <message>
        <source>the file lists no arguments; add the kernel's</source>
        <translation>die Datei listet keine Argumente auf; ergänzen Sie die des Kernels</translation>
    </message>
    <message>
        <source>the file lists the same launches again, as runs that were appended do, and all of them count</source>
        <translation>die Datei führt dieselben Starts mehrfach auf, wie bei angehängten Läufen, und alle zählen mit</translation>
    </message>
    <message>
        <source>the file says %1, but %2 is used, as given</source>
        <translation>die Datei nennt %1, verwendet wird aber wie angegeben %2</translation>
    </message>
    <message>
        <source>the file stops right after '%1', its column's shortest number</source>
        <translation>die Datei endet direkt nach '%1', der kürzesten Zahl ihrer Spalte</translation>
    </message>
    <message>
        <source>the file was cut short; its complete records were read</source>
        <translation>die Datei ist abgeschnitten; ihre vollständigen Datensätze wurden gelesen</translation>
    </message>
    <message>
        <source>the files were merged as repeats instead of compared, as one cannot be read alone: %1</source>
        <translation>die Dateien wurden als Wiederholungen zusammengeführt statt verglichen, da sich eine nicht allein lesen lässt: %1</translation>
    </message>
    <message>
        <source>the files with '%1' have no metric in common, so only some can be ranked</source>
        <translation>die Dateien mit '%1' haben keine Metrik gemeinsam; daher lassen sich nur manche in eine Rangfolge bringen</translation>
    </message>
    <message>
        <source>the filters leave nothing to measure</source>
        <translation>die Filter lassen nichts zu messen übrig</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>die erste</translation>
    </message>
    <message>
        <source>the gain over the default is within noise: %1 to %2</source>
        <translation>der Gewinn gegenüber dem Standard liegt im Rauschen: %1 bis %2</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>die Gruppe</translation>
    </message>
    <message>
        <source>the highest value lies below the lowest; give the lowest first</source>
        <translation>der höchste Wert liegt unter dem niedrigsten; nennen Sie den niedrigsten zuerst</translation>
    </message>
    <message>
        <source>the host back end needs a C++ compiler</source>
        <translation>das Host-Backend braucht einen C++-Compiler</translation>
    </message>
    <message>
        <source>the host cannot launch this: %1</source>
        <translation>der Host kann dies nicht starten: %1</translation>
    </message>
    <message>
        <source>the host ran out of memory</source>
        <translation>dem Host ist der Speicher ausgegangen</translation>
    </message>
    <message>
        <source>the job is waiting in the queue</source>
        <translation>der Job wartet in der Warteschlange</translation>
    </message>
    <message>
        <source>the kernel changed %1, whose role is "in"</source>
        <translation>der Kernel hat %1 verändert, dessen Rolle "in" ist</translation>
    </message>
    <message>
        <source>the kernel is written in %1, and gridtune compiles HIP and CUDA only</source>
        <translation>der Kernel ist in %1 geschrieben, und gridtune kompiliert nur HIP und CUDA</translation>
    </message>
    <message>
        <source>the kernel wrote before the start of %1: to element %2 of %3</source>
        <translation>der Kernel hat vor den Anfang von %1 geschrieben: in Element %2 von %3</translation>
    </message>
    <message>
        <source>the kernel wrote past its %1 bytes of dynamic shared memory</source>
        <translation>der Kernel hat über seine %1 Byte dynamisches Shared Memory hinaus geschrieben</translation>
    </message>
    <message>
        <source>the kernel wrote past the end of %1: to element %2 of %3</source>
        <translation>der Kernel hat über das Ende von %1 hinaus geschrieben: in Element %2 von %3</translation>
    </message>
    <message>
        <source>the kernel's library lacks %1</source>
        <translation>der Bibliothek des Kernels fehlt %1</translation>
    </message>
    <message>
        <source>the key %1 is already on line %2; remove one of the two</source>
        <translation>der Schlüssel %1 steht schon in Zeile %2; entfernen Sie einen der beiden</translation>
    </message>
    <message>
        <source>the key %1 is missing; add it, as in "%2": %3</source>
        <translation>der Schlüssel %1 fehlt; ergänzen Sie ihn, etwa "%2": %3</translation>
    </message>
    <message>
        <source>the last wave goes from %1 idle (of %2) to %3 (of %4)</source>
        <translation>der ungenutzte Teil der letzten Welle geht von %1 (bei %2) auf %3 (bei %4)</translation>
    </message>
    <message>
        <source>the lead is within noise: %1 cannot be told from the winner</source>
        <translation>der Vorsprung liegt im Rauschen: %1 nicht vom Sieger zu unterscheiden</translation>
    </message>
    <message>
        <source>the login was refused</source>
        <translation>die Anmeldung wurde abgelehnt</translation>
    </message>
    <message>
        <source>the lowest and the highest value, such as [0, "n - 1"]</source>
        <translation>der niedrigste und der höchste Wert, etwa [0, "n - 1"]</translation>
    </message>
    <message>
        <source>the machine cannot be reached</source>
        <translation>der Rechner ist nicht erreichbar</translation>
    </message>
    <message>
        <source>the machine's host key is not known, or has changed</source>
        <translation>der Host-Schlüssel des Rechners ist unbekannt oder hat sich geändert</translation>
    </message>
    <message>
        <source>the matrix cores did integer work (SQ_INSTS_VALU_MFMA_MOPS_I8), which is no part of the flops</source>
        <translation>die Matrix-Kerne leisteten Ganzzahlarbeit (SQ_INSTS_VALU_MFMA_MOPS_I8), die nicht zu den Flops gehört</translation>
    </message>
    <message>
        <source>the matrix cores worked in %1 launch, but their operations were not counted, so the flops are a lower bound</source>
        <translation>die Matrix-Kerne arbeiteten in %1 Start, ihre Operationen wurden aber nicht gezählt; die Flops sind daher eine Untergrenze</translation>
    </message>
    <message>
        <source>the matrix cores worked in %1 launches, but their operations were not counted, so the flops are a lower bound</source>
        <translation>die Matrix-Kerne arbeiteten in %1 Starts, ihre Operationen wurden aber nicht gezählt; die Flops sind daher eine Untergrenze</translation>
    </message>
    <message>
        <source>the metric</source>
        <translation>die Metrik</translation>
    </message>
    <message>
        <source>the metrics in this file are of other launches than its times, and were left out</source>
        <translation>die Metriken in dieser Datei gehören zu anderen Starts als ihre Zeiten und wurden ausgelassen</translation>
    </message>
    <message>
        <source>the name %1 is used twice; rename one of the two</source>
        <translation>der Name %1 wird zweimal verwendet; benennen Sie eines der beiden um</translation>
    </message>
    <message>
        <source>the only case</source>
        <translation>der einzige Fall</translation>
    </message>
    <message>
        <source>the passes did not make the same launches</source>
        <translation>die Durchgänge haben nicht dieselben Starts ausgeführt</translation>
    </message>
    <message>
        <source>the path of a .npy file</source>
        <translation>der Pfad einer .npy-Datei</translation>
    </message>
    <message>
        <source>the peaks that you gave</source>
        <translation>die von Ihnen angegebenen Spitzenwerte</translation>
    </message>
    <message>
        <source>the pick</source>
        <translation>die Wahl</translation>
    </message>
    <message>
        <source>the pick (%1) %2, and still wins over the policy</source>
        <translation>Ihre Wahl (%1) %2, hat aber weiter Vorrang vor der Richtlinie</translation>
    </message>
    <message>
        <source>the profiler failed: %1</source>
        <translation>der Profiler ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the profiler said: %1</source>
        <translation>der Profiler meldete: %1</translation>
    </message>
    <message>
        <source>the range from %1 to %2 is empty; change "from" or "to"</source>
        <translation>der Bereich von %1 bis %2 ist leer; ändern Sie "from" oder "to"</translation>
    </message>
    <message>
        <source>the record that starts here is longer than 256 MiB</source>
        <translation>der Datensatz, der hier beginnt, ist länger als 256 MiB</translation>
    </message>
    <message>
        <source>the reference changes no "out" or "inout" argument, so agreeing with it shows nothing</source>
        <translation>die Referenz verändert kein "out"- oder "inout"-Argument; Übereinstimmung mit ihr besagt daher nichts</translation>
    </message>
    <message>
        <source>the reference config (%1)</source>
        <translation>die Referenzkonfiguration (%1)</translation>
    </message>
    <message>
        <source>the reference kernel</source>
        <translation>der Referenz-Kernel</translation>
    </message>
    <message>
        <source>the reference kernel failed on this config's arguments: %1</source>
        <translation>der Referenz-Kernel ist mit den Argumenten dieser Konfiguration fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the reference's output %1 holds NaN, where agreeing shows little</source>
        <translation>die Ausgabe %1 der Referenz enthält NaN, wo Übereinstimmung wenig besagt</translation>
    </message>
    <message>
        <source>the result is not a real number</source>
        <translation>das Ergebnis ist keine reelle Zahl</translation>
    </message>
    <message>
        <source>the result overflows 64 bits</source>
        <translation>das Ergebnis übersteigt 64 Bit</translation>
    </message>
    <message>
        <source>the result overflows a double</source>
        <translation>das Ergebnis übersteigt ein double</translation>
    </message>
    <message>
        <source>the rocrand style holds a block_size and a grid_size, both positive integers, and nothing else, but %1 has %2</source>
        <translation>der Stil rocrand enthält eine block_size und eine grid_size, beide positive ganze Zahlen, und sonst nichts; %1 hat aber %2</translation>
    </message>
    <message>
        <source>the rule '%1' %2</source>
        <translation>die Regel '%1' %2</translation>
    </message>
    <message>
        <source>the rule '%1' names no kernel: none matches, or an earlier rule takes them all</source>
        <translation>die Regel '%1' benennt keinen Kernel: Keiner passt, oder eine frühere Regel erfasst alle</translation>
    </message>
    <message>
        <source>the same %1 and %2</source>
        <translation>%1 und %2 unverändert</translation>
    </message>
    <message>
        <source>the saved pick (%1) is no longer in the spec, and is not used</source>
        <translation>die gespeicherte Wahl (%1) steht nicht mehr in der Spec und wird nicht verwendet</translation>
    </message>
    <message>
        <source>the second</source>
        <translation>die zweite</translation>
    </message>
    <message>
        <source>the sides come from specs with different names, and were matched all the same</source>
        <translation>die Seiten stammen aus Specs mit verschiedenen Namen und wurden trotzdem abgeglichen</translation>
    </message>
    <message>
        <source>the sides disagree on whether higher or lower is better for '%1', as %2 shows</source>
        <translation>die Seiten sind uneins, ob bei '%1' höher oder niedriger besser ist, wie %2 zeigt</translation>
    </message>
    <message>
        <source>the sides do not all have a metric '%1'</source>
        <translation>nicht alle Seiten haben eine Metrik '%1'</translation>
    </message>
    <message>
        <source>the sides have no metric in common</source>
        <translation>die Seiten haben keine Metrik gemeinsam</translation>
    </message>
    <message>
        <source>the sides have no row in common: %1</source>
        <translation>die Seiten haben keine Zeile gemeinsam: %1</translation>
    </message>
    <message>
        <source>the sides were measured under different conditions (%1), so a speedup is not the code's alone</source>
        <translation>die Seiten wurden unter verschiedenen Bedingungen gemessen (%1); ein Speedup geht daher nicht allein auf den Code zurück</translation>
    </message>
    <message>
        <source>the size or type of %1 depends on the config, so it was not compared</source>
        <translation>Größe oder Typ von %1 hängt von der Konfiguration ab; es wurde daher nicht verglichen</translation>
    </message>
    <message>
        <source>the space is too large to enumerate, and no config that was drawn from it passes the constraints in every case; give a "default", or loosen them</source>
        <translation>der Raum ist zu groß zum Aufzählen, und keine daraus gezogene Konfiguration erfüllt die Bedingungen in jedem Fall; geben Sie einen "default" an, oder lockern Sie sie</translation>
    </message>
    <message>
        <source>the space is too large to enumerate: it has %1 combinations, and at most %2 may pass the constraints; search it with a budget, list fewer values, or add constraints that use few parameters each</source>
        <translation>der Raum ist zu groß zum Aufzählen: Er hat %1 Kombinationen, und höchstens %2 dürfen die Bedingungen erfüllen; durchsuchen Sie ihn mit einem Budget, nennen Sie weniger Werte, oder ergänzen Sie Bedingungen mit jeweils wenigen Parametern</translation>
    </message>
    <message>
        <source>the spec has no parameter '%1'</source>
        <translation>die Spec hat keinen Parameter '%1'</translation>
    </message>
    <message>
        <source>the struct's name</source>
        <translation>der Name des Structs</translation>
    </message>
    <message>
        <source>the sweep moved from %1 to %2, and their speeds were not matched</source>
        <translation>der Sweep wechselte von %1 zu %2, und deren Geschwindigkeiten wurden nicht angeglichen</translation>
    </message>
    <message>
        <source>the table ends early</source>
        <translation>die Tabelle endet vorzeitig</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>the tensor cores worked in %1 launch, but their operations were not counted, so the flops are a lower bound</source>
        <translation>die Tensor-Kerne arbeiteten in %1 Start, ihre Operationen wurden aber nicht gezählt; die Flops sind daher eine Untergrenze</translation>
    </message>
    <message>
        <source>the tensor cores worked in %1 launches, but their operations were not counted, so the flops are a lower bound</source>
        <translation>die Tensor-Kerne arbeiteten in %1 Starts, ihre Operationen wurden aber nicht gezählt; die Flops sind daher eine Untergrenze</translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation>der Text %1</translation>
    </message>
    <message>
        <source>the text from line %1 on follows the JSON document, and was not read</source>
        <translation>der Text ab Zeile %1 folgt auf das JSON-Dokument und wurde nicht gelesen</translation>
    </message>
    <message>
        <source>the texts and expressions of a spec may hold at most 2 MiB in all; shorten them</source>
        <translation>die Texte und Ausdrücke einer Spec dürfen zusammen höchstens 2 MiB umfassen; kürzen Sie sie</translation>
    </message>
    <message>
        <source>the value %1 is listed twice; remove one of the two</source>
        <translation>der Wert %1 steht doppelt da; entfernen Sie einen der beiden</translation>
    </message>
    <message>
        <source>the winner is on the edge of the swept range, and a better one may lie beyond: %1</source>
        <translation>der Sieger liegt am Rand des gemessenen Bereichs, und dahinter könnte ein besserer liegen: %1</translation>
    </message>
    <message>
        <source>the worker (%1)</source>
        <translation>der Worker (%1)</translation>
    </message>
    <message>
        <source>the worker (%1) %2 before its greeting</source>
        <translation>der Worker (%1) %2 vor seiner Begrüßung</translation>
    </message>
    <message>
        <source>the worker could not read the command's files</source>
        <translation>der Worker konnte die Dateien des Befehls nicht lesen</translation>
    </message>
    <message>
        <source>the worker ended with %1</source>
        <translation>der Worker endete mit %1</translation>
    </message>
    <message>
        <source>the worker gave no answer in %1 s</source>
        <translation>der Worker gab in %1 s keine Antwort</translation>
    </message>
    <message>
        <source>the worker has ended</source>
        <translation>der Worker ist beendet</translation>
    </message>
    <message>
        <source>the zip archive is damaged</source>
        <translation>das ZIP-Archiv ist beschädigt</translation>
    </message>
    <message>
        <source>there are %1 Poisson lambdas: each is a case of its own in the mean</source>
        <translation>es gibt %1 Poisson-Lambdas: Jedes geht als eigener Fall in das Mittel ein</translation>
    </message>
    <message>
        <source>there is %1</source>
        <translation>vorhanden ist %1</translation>
    </message>
    <message>
        <source>there is no /dev/kfd, so the amdgpu driver is not loaded or this container was not given it</source>
        <translation>/dev/kfd fehlt; der amdgpu-Treiber ist also nicht geladen, oder dieser Container hat keinen Zugriff darauf</translation>
    </message>
    <message>
        <source>there is no back end '%1'</source>
        <translation>es gibt kein Backend '%1'</translation>
    </message>
    <message>
        <source>there is no device %1 (%2)</source>
        <translation>es gibt kein Gerät %1 (%2)</translation>
    </message>
    <message>
        <source>there is no device %1, only %2; 'gridtune devices' lists them</source>
        <translation>es gibt kein Gerät %1, nur %2; 'gridtune devices' listet sie auf</translation>
    </message>
    <message>
        <source>there is no device (%1)</source>
        <translation>es gibt kein Gerät (%1)</translation>
    </message>
    <message>
        <source>there is no example '%1'</source>
        <translation>es gibt kein Beispiel '%1'</translation>
    </message>
    <message>
        <source>there is no file %1; correct the kernel's "source"</source>
        <translation>es gibt keine Datei %1; korrigieren Sie "source" des Kernels</translation>
    </message>
    <message>
        <source>there is no file %1; paths are relative to the spec</source>
        <translation>es gibt keine Datei %1; Pfade sind relativ zur Spec</translation>
    </message>
    <message>
        <source>there is no folder %1 to run in</source>
        <translation>es gibt keinen Ordner %1 zum Ausführen</translation>
    </message>
    <message>
        <source>there is no gridtune at %1 on that machine</source>
        <translation>auf jenem Rechner gibt es unter %1 kein gridtune</translation>
    </message>
    <message>
        <source>there is no metric '%1'</source>
        <translation>es gibt keine Metrik '%1'</translation>
    </message>
    <message>
        <source>there is no program '%1' in %2</source>
        <translation>in %2 gibt es kein Programm '%1'</translation>
    </message>
    <message>
        <source>there is no program '%1' on PATH</source>
        <translation>im PATH gibt es kein Programm '%1'</translation>
    </message>
    <message>
        <source>there is no strategy '%1'</source>
        <translation>es gibt keine Strategie '%1'</translation>
    </message>
    <message>
        <source>there is no study or benchmark result to load</source>
        <translation>es gibt keine Studie und kein Benchmark-Ergebnis zu laden</translation>
    </message>
    <message>
        <source>there is no value for %1; a default needs one for every parameter</source>
        <translation>es gibt keinen Wert für %1; ein Standard braucht einen für jeden Parameter</translation>
    </message>
    <message>
        <source>there is only one side here</source>
        <translation>hier gibt es nur eine Seite</translation>
    </message>
    <message>
        <source>these are CPU timings, which say nothing about a GPU</source>
        <translation>dies sind CPU-Zeiten, die nichts über eine GPU aussagen</translation>
    </message>
    <message>
        <source>this belongs in the struct's fields; move it there</source>
        <translation>dies gehört in die Felder des Structs; verschieben Sie es dorthin</translation>
    </message>
    <message>
        <source>this build of gridtune lacks %1</source>
        <translation>diesem Build von gridtune fehlt %1</translation>
    </message>
    <message>
        <source>this case has no field %1; add it to the case</source>
        <translation>dieser Fall hat kein Feld %1; ergänzen Sie es im Fall</translation>
    </message>
    <message>
        <source>this case is listed twice; remove one of the two</source>
        <translation>dieser Fall steht doppelt da; entfernen Sie einen der beiden</translation>
    </message>
    <message>
        <source>this comment is never closed; add '*/'</source>
        <translation>dieser Kommentar wird nie geschlossen; ergänzen Sie '*/'</translation>
    </message>
    <message>
        <source>this expression is too long; split it up</source>
        <translation>dieser Ausdruck ist zu lang; teilen Sie ihn auf</translation>
    </message>
    <message>
        <source>this file fits several runs, so it was joined to none</source>
        <translation>diese Datei passt zu mehreren Läufen und wurde daher keinem zugeordnet</translation>
    </message>
    <message>
        <source>this has too many values for a spec; put data in a .npy file</source>
        <translation>dies hat für eine Spec zu viele Werte; legen Sie Daten in eine .npy-Datei</translation>
    </message>
    <message>
        <source>this holds %1, but '%2' needs %3; change the count or the data</source>
        <translation>dies enthält %1, aber '%2' braucht %3; ändern Sie die Anzahl oder die Daten</translation>
    </message>
    <message>
        <source>this is %1, but must be at least %2</source>
        <translation>dies ist %1, muss aber mindestens %2 sein</translation>
    </message>
    <message>
        <source>this is %1, which is too large for any device</source>
        <translation>dies ist %1 und damit für jedes Gerät zu groß</translation>
    </message>
    <message>
        <source>this is a T1 file; 'gridtune init' turns it into a spec</source>
        <translation>dies ist eine T1-Datei; 'gridtune init' macht eine Spec daraus</translation>
    </message>
    <message>
        <source>this is a dry run: it lists its points, but measured none</source>
        <translation>dies ist ein Probelauf: Er listet seine Punkte auf, hat aber keinen gemessen</translation>
    </message>
    <message>
        <source>this is nested too deeply for a spec</source>
        <translation>dies ist für eine Spec zu tief verschachtelt</translation>
    </message>
    <message>
        <source>this is nested too deeply; simplify it</source>
        <translation>dies ist zu tief verschachtelt; vereinfachen Sie es</translation>
    </message>
    <message>
        <source>this is no regular expression of RE2's syntax: %1</source>
        <translation>dies ist kein regulärer Ausdruck in der Syntax von RE2: %1</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>this label has no %1, which another has; give it a value here too</source>
        <translation>diesem Label fehlt %1, das ein anderes hat; geben Sie ihm auch hier einen Wert</translation>
    </message>
    <message>
        <source>this list is empty; give at least one value</source>
        <translation>diese Liste ist leer; geben Sie mindestens einen Wert an</translation>
    </message>
    <message>
        <source>this may name a header, and takes too many values to look for all of them</source>
        <translation>dies könnte einen Header nennen und nimmt zu viele Werte an, um nach allen zu suchen</translation>
    </message>
    <message>
        <source>this must be above 1</source>
        <translation>dies muss über 1 liegen</translation>
    </message>
    <message>
        <source>this must be one line, without control characters</source>
        <translation>dies muss eine einzige Zeile ohne Steuerzeichen sein</translation>
    </message>
    <message>
        <source>this must not be 0</source>
        <translation>dies darf nicht 0 sein</translation>
    </message>
    <message>
        <source>this must not be negative</source>
        <translation>dies darf nicht negativ sein</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>dieses Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>this ran on %1, but the %2 is %3</source>
        <translation>dies lief auf %1, aber %2 ist %3</translation>
    </message>
    <message>
        <source>this range has %1 values, too many to enumerate; use a larger "step", or "times"</source>
        <translation>dieser Bereich hat %1 Werte, zu viele zum Aufzählen; verwenden Sie einen größeren "step" oder "times"</translation>
    </message>
    <message>
        <source>this rocpd database is damaged, or of a version that gridtune does not know (%1)</source>
        <translation>diese rocpd-Datenbank ist beschädigt oder hat eine Version, die gridtune nicht kennt (%1)</translation>
    </message>
    <message>
        <source>this row has %1, but the table has %2</source>
        <translation>diese Zeile hat %1, die Tabelle aber %2</translation>
    </message>
    <message>
        <source>this row has %1, but there are %2</source>
        <translation>diese Zeile hat %1, es gibt aber %2</translation>
    </message>
    <message>
        <source>this row has more cells than the header has names</source>
        <translation>diese Zeile hat mehr Zellen als die Kopfzeile Namen</translation>
    </message>
    <message>
        <source>this row has more than a million fields</source>
        <translation>diese Zeile hat mehr als eine Million Felder</translation>
    </message>
    <message>
        <source>this space is too large to list, so give a value for every parameter</source>
        <translation>dieser Raum ist zu groß zum Auflisten; geben Sie daher für jeden Parameter einen Wert an</translation>
    </message>
    <message>
        <source>this spec is of version %1, and this gridtune reads version 1; use a newer gridtune</source>
        <translation>diese Spec hat die Version %1, und dieses gridtune liest Version 1; verwenden Sie ein neueres gridtune</translation>
    </message>
    <message>
        <source>this spec times a program, so there is no kernel to compile</source>
        <translation>diese Spec misst ein Programm; es gibt daher keinen Kernel zu kompilieren</translation>
    </message>
    <message>
        <source>this study is damaged or incomplete (%1)</source>
        <translation>diese Studie ist beschädigt oder unvollständig (%1)</translation>
    </message>
    <message>
        <source>this summary lists kernels by NVTX range, so launches in no range are missing, and those in several may count more than once</source>
        <translation>diese Zusammenfassung listet Kernel nach NVTX-Bereich auf; Starts in keinem Bereich fehlen daher, und solche in mehreren zählen womöglich mehrfach</translation>
    </message>
    <message>
        <source>this system cannot convert from %1</source>
        <translation>dieses System kann nicht aus %1 umwandeln</translation>
    </message>
    <message>
        <source>this takes too long to work out, so write the values out</source>
        <translation>das auszurechnen dauert zu lange; schreiben Sie die Werte also aus</translation>
    </message>
    <message>
        <source>this text holds a null character; remove it</source>
        <translation>dieser Text enthält ein Nullzeichen; entfernen Sie es</translation>
    </message>
    <message>
        <source>this text is not closed on its line; add '"'</source>
        <translation>dieser Text wird in seiner Zeile nicht geschlossen; ergänzen Sie '"'</translation>
    </message>
    <message>
        <source>this text is not valid JSON; write a backslash as \\ and a tab as \t, and save the file as UTF-8</source>
        <translation>dieser Text ist kein gültiges JSON; schreiben Sie einen Backslash als \\ und einen Tabulator als \t, und speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>thread block clusters</source>
        <translation>Thread-Block-Cluster</translation>
    </message>
    <message>
        <source>threads an SM</source>
        <translation>Threads je SM</translation>
    </message>
    <message>
        <source>threads per block</source>
        <translation>Threads je Block</translation>
    </message>
    <message>
        <source>throttled on %1</source>
        <translation>gedrosselt auf %1</translation>
    </message>
    <message>
        <source>throughput needs each launch's size and theoretical occupancy</source>
        <translation>der Durchsatz braucht Größe und theoretische Occupancy jedes Starts</translation>
    </message>
    <message>
        <source>throughput needs the number of SMs, which the file lacks</source>
        <translation>der Durchsatz braucht die Zahl der SMs, die der Datei fehlt</translation>
    </message>
    <message>
        <source>throughput needs the threads of one SM, which the file lacks</source>
        <translation>der Durchsatz braucht die Threads eines SM, die der Datei fehlen</translation>
    </message>
    <message>
        <source>times out</source>
        <translation>überschreitet die Zeit</translation>
    </message>
    <message>
        <source>timestamps have lost digits, as in a spreadsheet, so their launches' durations are unknown</source>
        <translation>Zeitstempel haben Stellen verloren, wie in einer Tabellenkalkulation; die Dauern ihrer Starts sind daher unbekannt</translation>
    </message>
    <message>
        <source>timings drifted since an earlier run: the same config now measures %1 times what it did then</source>
        <translation>die Zeiten sind seit einem früheren Lauf gedriftet: Dieselbe Konfiguration ergibt jetzt das %1-Fache von damals</translation>
    </message>
    <message>
        <source>timings drifted: measured again along the way, the same config took up to %1% less time than at first</source>
        <translation>die Zeiten sind gedriftet: Zwischendurch erneut gemessen, brauchte dieselbe Konfiguration bis zu %1% weniger Zeit als anfangs</translation>
    </message>
    <message>
        <source>timings drifted: measured again along the way, the same config took up to %1% more time than at first</source>
        <translation>die Zeiten sind gedriftet: Zwischendurch erneut gemessen, brauchte dieselbe Konfiguration bis zu %1% mehr Zeit als anfangs</translation>
    </message>
    <message>
        <source>to use the value of %1, write "{%2}"</source>
        <translation>um den Wert von %1 zu verwenden, schreiben Sie "{%2}"</translation>
    </message>
    <message>
        <source>too few bytes were given for argument</source>
        <translation>zu wenige Bytes für Argument</translation>
    </message>
    <message>
        <source>took '%1' for the time, though it could be '%2'</source>
        <translation>'%1' wurde als Zeit genommen, es könnte aber auch '%2' sein</translation>
    </message>
    <message>
        <source>totals by kind of event</source>
        <translation>Summen nach Ereignisart</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>two sweeps of %1 have the same target, so they cannot share a study</source>
        <translation>zwei Sweeps von %1 haben dasselbe Ziel und können sich daher keine Studie teilen</translation>
    </message>
    <message>
        <source>unknown compiler %1</source>
        <translation>unbekannter Compiler %1</translation>
    </message>
    <message>
        <source>unknown fill %1</source>
        <translation>unbekannte Füllung %1</translation>
    </message>
    <message>
        <source>unknown function %1</source>
        <translation>unbekannte Funktion %1</translation>
    </message>
    <message>
        <source>unknown kernel %1</source>
        <translation>unbekannter Kernel %1</translation>
    </message>
    <message>
        <source>unknown key "%1"</source>
        <translation>unbekannter Schlüssel "%1"</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>unbekannter Schlüssel %1</translation>
    </message>
    <message>
        <source>unknown kind of message</source>
        <translation>unbekannte Art von Nachricht</translation>
    </message>
    <message>
        <source>unknown name %1</source>
        <translation>unbekannter Name %1</translation>
    </message>
    <message>
        <source>unknown placeholder %1</source>
        <translation>unbekannter Platzhalter %1</translation>
    </message>
    <message>
        <source>unknown role %1</source>
        <translation>unbekannte Rolle %1</translation>
    </message>
    <message>
        <source>unknown type %1</source>
        <translation>unbekannter Typ %1</translation>
    </message>
    <message>
        <source>unpacks to more than 400 times its size</source>
        <translation>wird entpackt mehr als 400-mal so groß</translation>
    </message>
    <message>
        <source>use '//' or ceil_div, or a floating type</source>
        <translation>verwenden Sie '//' oder ceil_div oder einen Gleitkommatyp</translation>
    </message>
    <message>
        <source>use one of: %1</source>
        <translation>verwenden Sie eines von: %1</translation>
    </message>
    <message>
        <source>was written by a newer gridtune (study format %1; this one reads up to %2), and was left as it is</source>
        <translation>wurde von einem neueren gridtune geschrieben (Studienformat %1; dieses liest bis %2) und blieb unverändert</translation>
    </message>
    <message>
        <source>what is passed by value cannot be an output; make it a buffer with "count": 1</source>
        <translation>was als Wert übergeben wird, kann keine Ausgabe sein; machen Sie daraus einen Puffer mit "count": 1</translation>
    </message>
    <message>
        <source>where the default has no result, the chosen config falls to %1 of the case's best: %2</source>
        <translation>wo der Standard kein Ergebnis hat, fällt die gewählte Konfiguration auf %1 der besten des Falls: %2</translation>
    </message>
    <message>
        <source>with %1: %2</source>
        <translation>mit %1: %2</translation>
    </message>
    <message>
        <source>worse in %1</source>
        <translation>schlechter bei %1</translation>
    </message>
    <message>
        <source>you may not open /dev/kfd; join its group, which is usually 'render'</source>
        <translation>Sie dürfen /dev/kfd nicht öffnen; treten Sie seiner Gruppe bei, meist 'render'</translation>
    </message>
    <message>
        <source>your device table (%1)</source>
        <translation>Ihre Gerätetabelle (%1)</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>What sweeps and compilers report appears here.</source>
        <translation>Hier erscheinen die Meldungen von Sweeps und Compilern.</translation>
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
        <translation>CPU-Zeiten.</translation>
    </message>
    <message>
        <source>Filtered.</source>
        <translation>Gefiltert.</translation>
    </message>
</context>
<context>
    <name>FigurePicture</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 CUs</source>
        <translation>%1 CUs</translation>
    </message>
    <message>
        <source>%1 SMs</source>
        <translation>%1 SMs</translation>
    </message>
    <message>
        <source>%1 WGPs</source>
        <translation>%1 WGPs</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 Kerne</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1% as fast as the best</source>
        <translation>%1% der Geschwindigkeit der besten</translation>
    </message>
    <message>
        <source>%1% as good as the best</source>
        <translation>%1% so gut wie die beste</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1× (%2 to %3)</source>
        <translation>%1× (%2 bis %3)</translation>
    </message>
    <message>
        <source>best</source>
        <translation>beste</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>no parameters</source>
        <translation>keine Parameter</translation>
    </message>
    <message>
        <source>over each case's best</source>
        <translation>gegenüber der besten jedes Falls</translation>
    </message>
    <message>
        <source>over the best config</source>
        <translation>gegenüber der besten Konfiguration</translation>
    </message>
    <message>
        <source>over the default</source>
        <translation>gegenüber dem Standard</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>gleichauf mit der besten</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>HeatmapCanvas</name>
    <message>
        <source>Heatmap cells</source>
        <translation>Zellen der Heatmap</translation>
    </message>
    <message>
        <source>Nothing passes the filter and the fixed values.</source>
        <translation>Nichts passt zum Filter und den festen Werten.</translation>
    </message>
    <message>
        <source>This sweep has no configs yet.</source>
        <translation>Dieser Sweep hat noch keine Konfigurationen.</translation>
    </message>
</context>
<context>
    <name>HeatmapLayout</name>
    <message>
        <source>best</source>
        <translation>beste</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>excluded or not planned</source>
        <translation>ausgeschlossen oder nicht geplant</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>faint: its cell shows another config</source>
        <translation>blass: ihre Zelle zeigt eine andere Konfiguration</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>pick</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>gleichauf mit der besten</translation>
    </message>
</context>
<context>
    <name>HeatmapPainter</name>
    <message>
        <source>CPU timings</source>
        <translation>CPU-Zeiten</translation>
    </message>
    <message>
        <source>Not all %1 facets fit this picture.</source>
        <translation>Nicht alle %1 Teilbilder passen in dieses Bild.</translation>
    </message>
</context>
<context>
    <name>HeatmapScene</name>
    <message>
        <source>%1
excluded: no config here is part of the sweep, or passes the filter</source>
        <translation>%1
ausgeschlossen: Keine Konfiguration hier gehört zum Sweep oder passiert den Filter</translation>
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
        <translation>%1 gegenüber der besten jedes Falls, also höchstens 1.</translation>
    </message>
    <message>
        <source>%1 over the best config, so at most 1.</source>
        <translation>%1 gegenüber der besten Konfiguration, also höchstens 1.</translation>
    </message>
    <message>
        <source>%1 over the default (%2).</source>
        <translation>%1 gegenüber dem Standard (%2).</translation>
    </message>
    <message>
        <source>%1, and its multiple of %2</source>
        <translation>%1, und als Vielfaches (1× = %2)</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keiner)</translation>
    </message>
    <message>
        <source>A filter hides some values.</source>
        <translation>Ein Filter blendet einige Werte aus.</translation>
    </message>
    <message>
        <source>Bold text is %1.</source>
        <translation>Fetter Text: %1.</translation>
    </message>
    <message>
        <source>Cells give %1.</source>
        <translation>Die Zellen zeigen %1.</translation>
    </message>
    <message>
        <source>Cells give %1; higher is better.</source>
        <translation>Die Zellen zeigen %1; höher ist besser.</translation>
    </message>
    <message>
        <source>Cells give %1; lower is better.</source>
        <translation>Die Zellen zeigen %1; niedriger ist besser.</translation>
    </message>
    <message>
        <source>Colour is the ratio to each case's best.</source>
        <translation>Die Farbe ist das Verhältnis zur besten jedes Falls.</translation>
    </message>
    <message>
        <source>Colour is the theoretical occupancy, and cells name its cap.</source>
        <translation>Die Farbe ist die theoretische Occupancy, die Zellen nennen, was sie begrenzt.</translation>
    </message>
    <message>
        <source>Each cell is the best config over %1.</source>
        <translation>Jede Zelle ist die beste Konfiguration über %1.</translation>
    </message>
    <message>
        <source>Each cell is the config with the best mean over %1.</source>
        <translation>Jede Zelle ist die Konfiguration mit dem besten Mittel über %1.</translation>
    </message>
    <message>
        <source>Each cell is the config with the highest occupancy over %1.</source>
        <translation>Jede Zelle ist die Konfiguration mit der höchsten Occupancy über %1.</translation>
    </message>
    <message>
        <source>Fixed: %1.</source>
        <translation>Fest: %1.</translation>
    </message>
    <message>
        <source>Over all cases, the overlay is the worst case's.</source>
        <translation>Über alle Fälle zeigt das Overlay den schlechtesten.</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>Speedup in %1</source>
        <translation>Speedup bei %1</translation>
    </message>
    <message>
        <source>all %1 cases</source>
        <translation>alle %1 Fälle</translation>
    </message>
    <message>
        <source>best in this case</source>
        <translation>beste in diesem Fall</translation>
    </message>
    <message>
        <source>mean of %1 of %2 cases</source>
        <translation>Mittel aus %1 von %2 Fällen</translation>
    </message>
    <message>
        <source>mean of all %1 cases</source>
        <translation>Mittel aller %1 Fälle</translation>
    </message>
    <message>
        <source>mean speedup %1 %2</source>
        <translation>mittlerer Speedup %1 %2</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>no mean: it has a speedup in %1 of %2 cases</source>
        <translation>kein Mittel: Speedup nur in %1 von %2 Fällen</translation>
    </message>
    <message>
        <source>no parameters</source>
        <translation>keine Parameter</translation>
    </message>
    <message>
        <source>no speedup: the baseline or this config has no figure here</source>
        <translation>kein Speedup: Die Basis oder diese Konfiguration hat hier keinen Wert</translation>
    </message>
    <message>
        <source>no usable %1</source>
        <translation>kein brauchbarer Wert für %1</translation>
    </message>
    <message>
        <source>noisy</source>
        <translation>verrauscht</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>over all cases: %1</source>
        <translation>über alle Fälle: %1</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>samples: %1</source>
        <translation>Stichproben: %1</translation>
    </message>
    <message>
        <source>speedup %1 %2</source>
        <translation>Speedup %1 %2</translation>
    </message>
    <message>
        <source>stands for %1 configs, as the best measured</source>
        <translation>steht für %1 Konfigurationen, als die beste gemessene</translation>
    </message>
    <message>
        <source>stands for %1 configs, as the one with the highest occupancy</source>
        <translation>steht für %1 Konfigurationen, als die mit der höchsten Occupancy</translation>
    </message>
    <message>
        <source>the default is another of them</source>
        <translation>der Standard ist eine andere davon</translation>
    </message>
    <message>
        <source>the pick is another of them</source>
        <translation>Ihre Wahl ist eine andere davon</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>gedrosselt</translation>
    </message>
    <message>
        <source>tied with the best in this case</source>
        <translation>in diesem Fall gleichauf mit der besten</translation>
    </message>
    <message>
        <source>worst case %1×: %2</source>
        <translation>schlechtester Fall %1×: %2</translation>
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
Einfluss: %2 ± %3
Allein: %4</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>%1 = %2
%3× over its average value
Working configs measured with it: %4</source>
        <translation>%1 = %2
%3× gegenüber dem Durchschnitt der Werte
Damit gemessene funktionierende Konfigurationen: %4</translation>
    </message>
    <message>
        <source>%1 to %2×</source>
        <translation>%1 bis %2×</translation>
    </message>
    <message>
        <source>All these configs are equally fast.</source>
        <translation>Alle diese Konfigurationen sind gleich schnell.</translation>
    </message>
    <message>
        <source>Failed configs are left out: %1.</source>
        <translation>Ausgelassene fehlgeschlagene Konfigurationen: %1.</translation>
    </message>
    <message>
        <source>From a model of %1 of the %2 working configs.</source>
        <translation>Aus einem Modell von %1 der %2 funktionierenden Konfigurationen.</translation>
    </message>
    <message>
        <source>From a model of the %1 working configs.</source>
        <translation>Aus einem Modell der %1 funktionierenden Konfigurationen.</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>It explains %1 of the variance in log speedup of configs that it has not seen, so this is a rough guess.</source>
        <translation>Es erklärt %1 der Varianz des logarithmischen Speedups ungesehener Konfigurationen; dies ist also eine grobe Schätzung.</translation>
    </message>
    <message>
        <source>It explains %1 of the variance in log speedup of configs that it has not seen.</source>
        <translation>Es erklärt %1 der Varianz des logarithmischen Speedups ungesehener Konfigurationen.</translation>
    </message>
    <message>
        <source>It takes %1 working configs to tell which parameters matter, and %2 are shown.
Measure more:

gridtune sweep SPEC.json -o STUDY.gridtune --budget 200</source>
        <translation>Um zu sagen, welche Parameter zählen, braucht es %1 funktionierende Konfigurationen; gezeigt sind %2.
Messen Sie mehr:

gridtune sweep SPEC.json -o STUDY.gridtune --budget 200</translation>
    </message>
    <message>
        <source>Main effect: speedup over the average value</source>
        <translation>Haupteffekt: Speedup gegenüber dem Durchschnitt der Werte</translation>
    </message>
    <message>
        <source>Parameters joined by + never varied apart.</source>
        <translation>Mit + verbundene Parameter wurden nie getrennt variiert.</translation>
    </message>
    <message>
        <source>Slow configs weigh most: filter to the fast ones to see what matters among those.</source>
        <translation>Langsame Konfigurationen wiegen am meisten: Filtern Sie auf die schnellen, um zu sehen, was unter diesen zählt.</translation>
    </message>
    <message>
        <source>The parameters explain only %1 of the differences between these %2 configs.
Either those are noise, or more configs must be measured.</source>
        <translation>Die Parameter erklären nur %1 der Unterschiede zwischen diesen %2 Konfigurationen.
Entweder sind diese Rauschen, oder es müssen mehr Konfigurationen gemessen werden.</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>allein</translation>
    </message>
    <message>
        <source>best value on average</source>
        <translation>im Mittel bester Wert</translation>
    </message>
    <message>
        <source>standard error</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>together with others</source>
        <translation>zusammen mit anderen</translation>
    </message>
</context>
<context>
    <name>KernelColumns</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1: the mean of a launch</source>
        <translation>%1: das Mittel eines Starts</translation>
    </message>
    <message>
        <source>Achieved, weighted by each launch's duration</source>
        <translation>Erreicht, gewichtet mit der Dauer jedes Starts</translation>
    </message>
    <message>
        <source>All its launches together</source>
        <translation>Alle seine Starts zusammen</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Blocks of the grid, in the shape that takes the most time</source>
        <translation>Blöcke des Grids, in der Form mit der meisten Zeit</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Occ. limit</source>
        <translation>Occ.-Grenze</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Of one block</source>
        <translation>Eines Blocks</translation>
    </message>
    <message>
        <source>Of one launch</source>
        <translation>Eines Starts</translation>
    </message>
    <message>
        <source>Of the time of all kernels</source>
        <translation>An der Zeit aller Kernel</translation>
    </message>
    <message>
        <source>Private memory of one thread, as spills use it</source>
        <translation>Privater Speicher eines Threads, wie Spills ihn nutzen</translation>
    </message>
    <message>
        <source>Registers of one thread</source>
        <translation>Register eines Threads</translation>
    </message>
    <message>
        <source>Regs</source>
        <translation>Reg.</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Shared</translation>
    </message>
    <message>
        <source>Std dev</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>The longest launch</source>
        <translation>Der längste Start</translation>
    </message>
    <message>
        <source>The shortest launch</source>
        <translation>Der kürzeste Start</translation>
    </message>
    <message>
        <source>The standard deviation of its launches</source>
        <translation>Die Standardabweichung seiner Starts</translation>
    </message>
    <message>
        <source>Theoretical occupancy: the most that the launch's resources allow</source>
        <translation>Theoretische Occupancy: das Höchste, was die Ressourcen des Starts erlauben</translation>
    </message>
    <message>
        <source>Threads of a block, in the shape that takes the most time</source>
        <translation>Threads eines Blocks, in der Form mit der meisten Zeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>With …, it has other sizes too.</source>
        <translation>Mit … hat er auch andere Größen.</translation>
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
        <translation>+, -, Pos1</translation>
    </message>
    <message>
        <source>Add the next one; two are compared</source>
        <translation>Die nächste hinzunehmen; zwei werden verglichen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Markierung aufheben</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go to another case of the heatmap</source>
        <translation>Zu einem anderen Fall der Heatmap</translation>
    </message>
    <message>
        <source>In a view</source>
        <translation>In einer Ansicht</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>Menütaste</translation>
    </message>
    <message>
        <source>Open the view's menu</source>
        <translation>Das Menü der Ansicht öffnen</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Pick it</source>
        <translation>Sie wählen</translation>
    </message>
    <message>
        <source>Search the table</source>
        <translation>Die Tabelle durchsuchen</translation>
    </message>
    <message>
        <source>Select a config</source>
        <translation>Eine Konfiguration markieren</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Zoom a chart in, out, or to fit</source>
        <translation>Diagramm vergrößern, verkleinern, einpassen</translation>
    </message>
</context>
<context>
    <name>MedianBarsDrawing</name>
    <message>
        <source>Bars start at zero, with a scale for each row.</source>
        <translation>Balken beginnen bei null, mit eigener Skala je Zeile.</translation>
    </message>
    <message>
        <source>Dots are the repeats.</source>
        <translation>Punkte sind die Wiederholungen.</translation>
    </message>
    <message>
        <source>unmatched</source>
        <translation>ohne Gegenstück</translation>
    </message>
</context>
<context>
    <name>MessageTranslator</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>. </source>
        <translation>. </translation>
    </message>
    <message>
        <source>: </source>
        <translation>: </translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
</context>
<context>
    <name>OverlayText</name>
    <message>
        <source>%1 VGPRs</source>
        <translation>%1 VGPRs</translation>
    </message>
    <message>
        <source>%1 of LDS</source>
        <translation>%1 LDS</translation>
    </message>
    <message>
        <source>%1 of shared memory</source>
        <translation>%1 Shared Memory</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 Register</translation>
    </message>
    <message>
        <source>%1 spilled</source>
        <translation>%1 ausgelagert</translation>
    </message>
    <message>
        <source>KiB of LDS per block</source>
        <translation>KiB LDS je Block</translation>
    </message>
    <message>
        <source>KiB of shared memory per block</source>
        <translation>KiB Shared Memory je Block</translation>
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
        <translation>VGPRs je Thread, einschließlich AGPRs</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>last wave</source>
        <translation>letzte Welle</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>occupancy cap</source>
        <translation>Occupancy-Grenze</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>registers per thread</source>
        <translation>Register je Thread</translation>
    </message>
    <message>
        <source>registers spilled per thread</source>
        <translation>ausgelagerte Register je Thread</translation>
    </message>
    <message>
        <source>regs</source>
        <translation>Reg.</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>smem</source>
        <translation>SMem</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>the idle share of the grid's last wave</source>
        <translation>der ungenutzte Anteil der letzten Welle des Grids</translation>
    </message>
    <message>
        <source>the idle share of the grid's last wave on %1</source>
        <translation>der ungenutzte Anteil der letzten Welle des Grids auf %1</translation>
    </message>
    <message>
        <source>theoretical occupancy</source>
        <translation>theoretische Occupancy</translation>
    </message>
    <message>
        <source>what caps the theoretical occupancy</source>
        <translation>was die theoretische Occupancy begrenzt</translation>
    </message>
</context>
<context>
    <name>OverviewTile</name>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>%1 of best</source>
        <translation>%1 der besten</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>block %1, grid %2</source>
        <translation>Block %1, Grid %2</translation>
    </message>
    <message>
        <source>it makes a case worse than the default</source>
        <translation>sie macht einen Fall schlechter als der Standard</translation>
    </message>
    <message>
        <source>mean speedup %1 %2</source>
        <translation>mittlerer Speedup %1 %2</translation>
    </message>
    <message>
        <source>no config can be chosen</source>
        <translation>keine Konfiguration wählbar</translation>
    </message>
    <message>
        <source>no mean</source>
        <translation>kein Mittel</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>der Standard</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>min. %1</translation>
    </message>
    <message>
        <source>worst case %1×: %2</source>
        <translation>schlechtester Fall %1×: %2</translation>
    </message>
</context>
<context>
    <name>ParallelCanvas</name>
    <message>
        <source>%1 are drawn: the best, and an even sample of the rest.</source>
        <translation>Gezeichnet sind %1: die besten und eine gleichmäßige Auswahl der übrigen.</translation>
    </message>
    <message>
        <source>%1 measured configs.</source>
        <translation>%1 gemessene Konfigurationen.</translation>
    </message>
    <message>
        <source>%1 of %2 measured configs pass.</source>
        <translation>%1 von %2 gemessenen Konfigurationen passieren den Filter.</translation>
    </message>
    <message>
        <source>Drag along an axis to filter every view; click it to undo that. A config that failed is at 0%.</source>
        <translation>Ziehen Sie entlang einer Achse, um alle Ansichten zu filtern; ein Klick darauf hebt das auf. Eine fehlgeschlagene Konfiguration liegt bei 0%.</translation>
    </message>
    <message>
        <source>No config has a result in every case yet.</source>
        <translation>Noch hat keine Konfiguration in jedem Fall ein Ergebnis.</translation>
    </message>
    <message>
        <source>No parameter of this sweep varies.</source>
        <translation>Kein Parameter dieses Sweeps variiert.</translation>
    </message>
    <message>
        <source>as good as the best</source>
        <translation>so gut wie die beste</translation>
    </message>
    <message>
        <source>filtered out</source>
        <translation>herausgefiltert</translation>
    </message>
    <message>
        <source>of best</source>
        <translation>der besten</translation>
    </message>
</context>
<context>
    <name>ParetoCanvas</name>
    <message>
        <source>%1
%2: %3
%4: %5</source>
        <translation>%1
%2: %3
%4: %5</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, geometric mean of the cases</source>
        <translation>%1, geometrisches Mittel der Fälle</translation>
    </message>
    <message>
        <source>%1, most of any case</source>
        <translation>%1, Höchstwert aller Fälle</translation>
    </message>
    <message>
        <source>%1; higher is better</source>
        <translation>%1; höher ist besser</translation>
    </message>
    <message>
        <source>%1; lower is better</source>
        <translation>%1; niedriger ist besser</translation>
    </message>
    <message>
        <source>A Pareto front needs two quantities, and this sweep has only one.
A sweep by gridtune also records each config's registers on a GPU, and each case's time:

gridtune sweep SPEC.json -o STUDY.gridtune</source>
        <translation>Eine Pareto-Front braucht zwei Größen, und dieser Sweep hat nur eine.
Ein Sweep mit gridtune erfasst auf einer GPU auch die Register jeder Konfiguration sowie die Zeit jedes Falls:

gridtune sweep SPEC.json -o STUDY.gridtune</translation>
    </message>
    <message>
        <source>Left out for lack of a figure above zero: %1.</source>
        <translation>Ausgelassen, weil ein Wert über null fehlt: %1.</translation>
    </message>
    <message>
        <source>No working config passes the filter and has both %1 and %2.</source>
        <translation>Keine funktionierende Konfiguration passiert den Filter und hat sowohl %1 als auch %2.</translation>
    </message>
    <message>
        <source>On the front: %1 of %2 configs. No other is as good in one quantity and better in the other. Noise is not taken into account.</source>
        <translation>Auf der Front: %1 von %2 Konfigurationen. Keine andere ist in der einen Größe ebenso gut und in der anderen besser. Rauschen ist nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>a config</source>
        <translation>eine Konfiguration</translation>
    </message>
    <message>
        <source>best</source>
        <translation>beste</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Front</translation>
    </message>
</context>
<context>
    <name>PeakBarsDrawing</name>
    <message>
        <source>%1% of %2</source>
        <translation>%1% von %2</translation>
    </message>
    <message>
        <source>A share of the peak needs a device that is in the device table, and rates of bytes or flops.
Give the spec a "work" entry, or a metric in GB/s or GFLOP/s, or profile with counters.</source>
        <translation>Der Anteil am Spitzenwert braucht ein Gerät aus der Gerätetabelle sowie Byte- oder Flop-Raten.
Geben Sie der Spec einen Eintrag "work" oder eine Metrik in GB/s oder GFLOP/s, oder profilen Sie mit Zählern.</translation>
    </message>
    <message>
        <source>Share of each device's peak of bandwidth or arithmetic, whichever is nearer. Peaks: %1.</source>
        <translation>Anteil am Spitzenwert jedes Geräts für Bandbreite oder Rechenleistung, je nachdem, welcher näher liegt. Spitzenwerte: %1.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>ProfileRows</name>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Each launch of %1 opens an event</source>
        <translation>Jeder Start von %1 eröffnet ein Ereignis</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Events a second</source>
        <translation>Ereignisse pro Sekunde</translation>
    </message>
    <message>
        <source>If the device ran only this kernel, and were kept full</source>
        <translation>Wenn das Gerät nur diesen Kernel ausführte und voll ausgelastet bliebe</translation>
    </message>
    <message>
        <source>In kernel table</source>
        <translation>In Kernel-Tabelle</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Means for one event</source>
        <translation>Mittelwerte für ein Ereignis</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Of all launches, for counts that add up</source>
        <translation>Aller Starts, für Zählwerte, die sich addieren</translation>
    </message>
    <message>
        <source>Of one launch</source>
        <translation>Eines Starts</translation>
    </message>
    <message>
        <source>Over the events</source>
        <translation>Über die Ereignisse</translation>
    </message>
    <message>
        <source>Reciprocal throughput</source>
        <translation>Reziproker Durchsatz</translation>
    </message>
    <message>
        <source>Std dev</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>The events in which it ran</source>
        <translation>Die Ereignisse, in denen er lief</translation>
    </message>
    <message>
        <source>The latency without the idle part of each launch's last wave</source>
        <translation>Die Latenz ohne den ungenutzten Teil der letzten Welle jedes Starts</translation>
    </message>
    <message>
        <source>The sum of its durations in one event</source>
        <translation>Die Summe seiner Dauern in einem Ereignis</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>all kernels</source>
        <translation>alle Kernel</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>ProfileWords</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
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
        <translation>GPU-Zeit %1</translation>
    </message>
    <message>
        <source>GPU time at least %1</source>
        <translation>GPU-Zeit mindestens %1</translation>
    </message>
    <message>
        <source>GPU time unknown</source>
        <translation>GPU-Zeit unbekannt</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>copies and fills %1</source>
        <translation>Kopieren und Füllen %1</translation>
    </message>
    <message>
        <source>elapsed %1, with a kernel running for %2</source>
        <translation>verstrichen %1, davon %2 mit laufendem Kernel</translation>
    </message>
    <message>
        <source>elapsed time unknown</source>
        <translation>verstrichene Zeit unbekannt</translation>
    </message>
    <message>
        <source>kernels: %1</source>
        <translation>Kernel: %1</translation>
    </message>
    <message>
        <source>launches: %1</source>
        <translation>Starts: %1</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1 is unavailable: %2</source>
        <translation>%1 ist nicht verfügbar: %2</translation>
    </message>
    <message>
        <source>Choose a Kernel's Source File</source>
        <translation>Quelldatei eines Kernels wählen</translation>
    </message>
    <message>
        <source>Choose the Source File of %1</source>
        <translation>Quelldatei von %1 wählen</translation>
    </message>
    <message>
        <source>Host (CPU timings, not a GPU)</source>
        <translation>Host (CPU-Zeiten, keine GPU)</translation>
    </message>
    <message>
        <source>Kernel sources (%1);;All files (*)</source>
        <translation>Kernel-Quelltexte (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>its first device (not tested)</source>
        <translation>sein erstes Gerät (nicht getestet)</translation>
    </message>
</context>
<context>
    <name>RatioMapDrawing</name>
    <message>
        <source>Gain of %1 over %2.</source>
        <translation>Gewinn von %1 gegenüber %2.</translation>
    </message>
    <message>
        <source>Gain over %1.</source>
        <translation>Gewinn gegenüber %1.</translation>
    </message>
    <message>
        <source>Speedup of %1 over %2.</source>
        <translation>Speedup von %1 gegenüber %2.</translation>
    </message>
    <message>
        <source>Speedup over %1.</source>
        <translation>Speedup gegenüber %1.</translation>
    </message>
    <message>
        <source>▲ better, ▼ worse, = same, ? unknown and pale. Failures are hatched.</source>
        <translation>▲ besser, ▼ schlechter, = gleich, ? unbekannt und blass. Fehlschläge sind schraffiert.</translation>
    </message>
    <message>
        <source>▲ faster, ▼ slower, = same, ? unknown and pale. Failures are hatched.</source>
        <translation>▲ schneller, ▼ langsamer, = gleich, ? unbekannt und blass. Fehlschläge sind schraffiert.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 benchmarks were measured.</source>
        <translation>%1 Benchmarks wurden gemessen.</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 besser</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 kernel</source>
        <translation>%1 Kernel</translation>
    </message>
    <message>
        <source>%1 kernels</source>
        <translation>%1 Kernel</translation>
    </message>
    <message>
        <source>%1 launch</source>
        <translation>%1 Start</translation>
    </message>
    <message>
        <source>%1 launches</source>
        <translation>%1 Starts</translation>
    </message>
    <message>
        <source>%1 more are in the chart only.</source>
        <translation>%1 weitere stehen nur im Diagramm.</translation>
    </message>
    <message>
        <source>%1 now failing</source>
        <translation>%1 jetzt fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 cases have a result.</source>
        <translation>%1 von %2 Fällen haben ein Ergebnis.</translation>
    </message>
    <message>
        <source>%1 of %2 measurements failed, %3 of them with a wrong result.</source>
        <translation>%1 von %2 Messungen sind fehlgeschlagen, %3 davon mit falschem Ergebnis.</translation>
    </message>
    <message>
        <source>%1 of %2 measurements failed.</source>
        <translation>%1 von %2 Messungen sind fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 of %2 sweeps are drawn, throttled ones first.</source>
        <translation>%1 von %2 Sweeps sind gezeichnet, gedrosselte zuerst.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 result was compared: %2.</source>
        <translation>%1 Ergebnis wurde verglichen: %2.</translation>
    </message>
    <message>
        <source>%1 results were compared: %2.</source>
        <translation>%1 Ergebnisse wurden verglichen: %2.</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 the same to within 1%</source>
        <translation>%1 auf 1% genau gleich</translation>
    </message>
    <message>
        <source>%1 tied</source>
        <translation>%1 gleichauf</translation>
    </message>
    <message>
        <source>%1 took %2.</source>
        <translation>%1, Gesamtzeit %2.</translation>
    </message>
    <message>
        <source>%1 undecided</source>
        <translation>%1 unentschieden</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 schlechter</translation>
    </message>
    <message>
        <source>%1, the worst first: %2.</source>
        <translation>%1, das schlechteste zuerst: %2.</translation>
    </message>
    <message>
        <source>%1, whose total time is unknown.</source>
        <translation>%1, Gesamtzeit unbekannt.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>A config that was picked by hand takes its place.</source>
        <translation>Eine von Hand gewählte Konfiguration tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>A config was chosen in %1 of %2 sweeps.</source>
        <translation>In %1 von %2 Sweeps wurde eine Konfiguration gewählt.</translation>
    </message>
    <message>
        <source>A gain above 1 is better than %1.</source>
        <translation>Ein Gewinn über 1 ist besser als %1.</translation>
    </message>
    <message>
        <source>A speedup above 1 is better than %1.</source>
        <translation>Ein Speedup über 1 ist besser als %1.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Default's %1</source>
        <translation>%1 des Standards</translation>
    </message>
    <message>
        <source>Each kernel against the roof that limits it, with the most time to save first.</source>
        <translation>Jeder Kernel gegenüber dem Dach, das ihn begrenzt, die größte mögliche Ersparnis zuerst.</translation>
    </message>
    <message>
        <source>Each kernel's speed against its work for each byte. No kernel can lie above its roof.</source>
        <translation>Die Geschwindigkeit jedes Kernels über seiner Arbeit je Byte. Kein Kernel kann über seinem Dach liegen.</translation>
    </message>
    <message>
        <source>Each result against the baseline.</source>
        <translation>Jedes Ergebnis gegenüber der Basis.</translation>
    </message>
    <message>
        <source>Each side's best config in each case, the worst first.</source>
        <translation>Die beste Konfiguration jeder Seite in jedem Fall, die schlechteste zuerst.</translation>
    </message>
    <message>
        <source>FLOP/s</source>
        <translation>FLOP/s</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Abbildung %1. %2</translation>
    </message>
    <message>
        <source>Figures are over the default; brackets hold 95% confidence intervals.</source>
        <translation>Die Werte beziehen sich auf den Standard; in Klammern stehen 95%-Konfidenzintervalle.</translation>
    </message>
    <message>
        <source>Figures for the target “host” are CPU timings, and say nothing about a GPU.</source>
        <translation>Die Werte für das Ziel „host“ sind CPU-Zeiten und sagen nichts über eine GPU aus.</translation>
    </message>
    <message>
        <source>For each sweep, the best config on average.</source>
        <translation>Für jeden Sweep die im Mittel beste Konfiguration.</translation>
    </message>
    <message>
        <source>For each sweep, the best config that is worse than the default in no case.</source>
        <translation>Für jeden Sweep die beste Konfiguration, die in keinem Fall schlechter ist als der Standard.</translation>
    </message>
    <message>
        <source>For each sweep, the config that does best over all targets.</source>
        <translation>Für jeden Sweep die Konfiguration, die über alle Ziele am besten abschneidet.</translation>
    </message>
    <message>
        <source>Further sides</source>
        <translation>Weitere Seiten</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>In %1 it beats the default on average, by %2 to %3; most for %4.</source>
        <translation>In %1 schlägt sie im Mittel den Standard, um %2 bis %3; am deutlichsten bei %4.</translation>
    </message>
    <message>
        <source>In %1, some case is worse than with the default.</source>
        <translation>In %1 ist mindestens ein Fall schlechter als mit dem Standard.</translation>
    </message>
    <message>
        <source>It does no floating-point work, and integer work is not counted, so that holds only if memory is its limit.</source>
        <translation>Er leistet keine Gleitkommaarbeit, und Ganzzahlarbeit wird nicht gezählt; das gilt also nur, wenn der Speicher seine Grenze ist.</translation>
    </message>
    <message>
        <source>It is worse than the default in %1, at %2.</source>
        <translation>Bei %1 ist sie mit %2 schlechter als der Standard.</translation>
    </message>
    <message>
        <source>It lacks a result in some case.</source>
        <translation>Ihr fehlt in mindestens einem Fall ein Ergebnis.</translation>
    </message>
    <message>
        <source>Its gain in %1 over the default is %2.</source>
        <translation>Ihr Gewinn bei %1 gegenüber dem Standard beträgt %2.</translation>
    </message>
    <message>
        <source>Its mean gain in %1 over the default is %2, across %3 cases.</source>
        <translation>Ihr mittlerer Gewinn bei %1 gegenüber dem Standard beträgt %2, über %3 Fälle.</translation>
    </message>
    <message>
        <source>Its mean speedup over the default is %1, across %2 cases.</source>
        <translation>Ihr mittlerer Speedup gegenüber dem Standard beträgt %1, über %2 Fälle.</translation>
    </message>
    <message>
        <source>Its speedup over the default is %1.</source>
        <translation>Ihr Speedup gegenüber dem Standard beträgt %1.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kernels by their time.</source>
        <translation>Kernel nach ihrer Zeit.</translation>
    </message>
    <message>
        <source>Kernels on %1, by their time.</source>
        <translation>Kernel auf %1, nach ihrer Zeit.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Mean gain</source>
        <translation>Mittlerer Gewinn</translation>
    </message>
    <message>
        <source>Mean launch</source>
        <translation>Mittel je Start</translation>
    </message>
    <message>
        <source>Mean speedup</source>
        <translation>Mittlerer Speedup</translation>
    </message>
    <message>
        <source>No default was measured to compare it with.</source>
        <translation>Es wurde kein Standard gemessen, mit dem sie sich vergleichen ließe.</translation>
    </message>
    <message>
        <source>Nothing can be chosen: %1.</source>
        <translation>Es lässt sich nichts wählen: %1.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Of %1 results, the worst %2 and the best %2 are shown.</source>
        <translation>Von %1 Ergebnissen sind die %2 schlechtesten und die %2 besten gezeigt.</translation>
    </message>
    <message>
        <source>Of roof</source>
        <translation>Vom Dach</translation>
    </message>
    <message>
        <source>On one side only: %1.</source>
        <translation>Nur auf einer Seite: %1.</translation>
    </message>
    <message>
        <source>Performance report</source>
        <translation>Leistungsbericht</translation>
    </message>
    <message>
        <source>Performance report: %1</source>
        <translation>Leistungsbericht: %1</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Remarks on the data</source>
        <translation>Anmerkungen zu den Daten</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>Vorbehalte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Results of %1.</source>
        <translation>Ergebnisse von %1.</translation>
    </message>
    <message>
        <source>Results with %1.</source>
        <translation>Ergebnisse mit %1.</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>Tabelle %1. %2</translation>
    </message>
    <message>
        <source>That is the default.</source>
        <translation>Das ist der Standard.</translation>
    </message>
    <message>
        <source>That is within noise.</source>
        <translation>Das liegt im Rauschen.</translation>
    </message>
    <message>
        <source>The best config is %1.</source>
        <translation>Die beste Konfiguration ist %1.</translation>
    </message>
    <message>
        <source>The chosen config is %1.</source>
        <translation>Die gewählte Konfiguration ist %1.</translation>
    </message>
    <message>
        <source>The conditions differ: %1.</source>
        <translation>Die Bedingungen unterscheiden sich: %1.</translation>
    </message>
    <message>
        <source>The configs of %1.</source>
        <translation>Die Konfigurationen von %1.</translation>
    </message>
    <message>
        <source>The device was throttled in %1 of %2 measurements.</source>
        <translation>Das Gerät war bei %1 von %2 Messungen gedrosselt.</translation>
    </message>
    <message>
        <source>The first %1 of %2 are shown.</source>
        <translation>Gezeigt sind die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>The first %1 of %2 sweeps follow in detail.</source>
        <translation>Die ersten %1 von %2 Sweeps folgen im Einzelnen.</translation>
    </message>
    <message>
        <source>The largest gain is %1, in %2.</source>
        <translation>Der größte Gewinn ist %1, bei %2.</translation>
    </message>
    <message>
        <source>The largest is %1, with %2 of that.</source>
        <translation>Am größten ist %1, mit %2 davon.</translation>
    </message>
    <message>
        <source>The largest loss is %1, in %2.</source>
        <translation>Der größte Verlust ist %1, bei %2.</translation>
    </message>
    <message>
        <source>The last section has %1 remark on the data.</source>
        <translation>Der letzte Abschnitt enthält %1 Anmerkung zu den Daten.</translation>
    </message>
    <message>
        <source>The last section has %1 remarks on the data.</source>
        <translation>Der letzte Abschnitt enthält %1 Anmerkungen zu den Daten.</translation>
    </message>
    <message>
        <source>The mean is over all %1 cases; the first %2 are drawn.</source>
        <translation>Das Mittel gilt für alle %1 Fälle; gezeichnet sind die ersten %2.</translation>
    </message>
    <message>
        <source>The median %1 is %2.</source>
        <translation>Der Median (%1) beträgt %2.</translation>
    </message>
    <message>
        <source>The median reading during timings, with the lowest and the highest.</source>
        <translation>Der Median der Messwerte während der Zeitmessung, mit dem niedrigsten und dem höchsten.</translation>
    </message>
    <message>
        <source>The most time could be saved in %1, which reaches %2 of its %3 roof: at most %4 of %5.</source>
        <translation>Am meisten Zeit ließe sich bei %1 sparen, der %2 seines %3-Dachs erreicht: höchstens %4 von %5.</translation>
    </message>
    <message>
        <source>The overall gain is %1× (geometric mean).</source>
        <translation>Der Gewinn beträgt insgesamt %1× (geometrisches Mittel).</translation>
    </message>
    <message>
        <source>The overall speedup is %1× (geometric mean).</source>
        <translation>Der Speedup beträgt insgesamt %1× (geometrisches Mittel).</translation>
    </message>
    <message>
        <source>The pick is %1.</source>
        <translation>Von Hand gewählt ist %1.</translation>
    </message>
    <message>
        <source>The results on each side, the worst first.</source>
        <translation>Die Ergebnisse jeder Seite, das schlechteste zuerst.</translation>
    </message>
    <message>
        <source>The results over %1.</source>
        <translation>Die Ergebnisse über %1.</translation>
    </message>
    <message>
        <source>The sensors during %1.</source>
        <translation>Die Sensoren während %1.</translation>
    </message>
    <message>
        <source>There are no repeats, so no difference can be told from noise.</source>
        <translation>Ohne Wiederholungen lässt sich kein Unterschied vom Rauschen trennen.</translation>
    </message>
    <message>
        <source>They have no result in common.</source>
        <translation>Sie haben kein Ergebnis gemeinsam.</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Gedrosselt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>To save</source>
        <translation>Einsparbar</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>What differs: %1.</source>
        <translation>Unterschiede: %1.</translation>
    </message>
    <message>
        <source>Where each target was measured. What differs is in bold.</source>
        <translation>Wo jedes Ziel gemessen wurde. Unterschiede sind fett gedruckt.</translation>
    </message>
    <message>
        <source>Where it was measured.</source>
        <translation>Wo gemessen wurde.</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Schlechtester Fall</translation>
    </message>
    <message>
        <source>a chart could not be drawn: %1</source>
        <translation>ein Diagramm konnte nicht gezeichnet werden: %1</translation>
    </message>
    <message>
        <source>it was only compiled, so it has no timings</source>
        <translation>wurde nur kompiliert und hat daher keine Zeiten</translation>
    </message>
    <message>
        <source>noisy</source>
        <translation>verrauscht</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>nothing in common to compare</source>
        <translation>nichts Gemeinsames zu vergleichen</translation>
    </message>
    <message>
        <source>pandoc could not write the report (%1):
%2</source>
        <translation>pandoc konnte den Bericht nicht schreiben (%1):
%2</translation>
    </message>
    <message>
        <source>picked by hand</source>
        <translation>von Hand gewählt</translation>
    </message>
    <message>
        <source>regresses</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>der Standard</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>im Rauschen</translation>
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
        <translation>%1 weitere Geräte: Zeigen Sie auf ein Dach, um seine Quelle zu sehen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 without counts</source>
        <translation>%1 ohne Zählerwerte</translation>
    </message>
    <message>
        <source>%1 without flops</source>
        <translation>%1 ohne Flops</translation>
    </message>
    <message>
        <source>%1 without traffic</source>
        <translation>%1 ohne Verkehr</translation>
    </message>
    <message>
        <source>%1: no roofs are known</source>
        <translation>%1: keine Dächer bekannt</translation>
    </message>
    <message>
        <source>%1: roofs from %2</source>
        <translation>%1: Quelle der Dächer: %2</translation>
    </message>
    <message>
        <source>Arrow: tensor work was not counted.</source>
        <translation>Pfeil: Tensor-Arbeit wurde nicht gezählt.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>Hollow: not the best config.</source>
        <translation>Hohl: nicht die beste Konfiguration.</translation>
    </message>
    <message>
        <source>Intensity (flops a byte of %1 traffic)</source>
        <translation>Intensität (Flops je Byte %1-Verkehr)</translation>
    </message>
    <message>
        <source>Intensity (flops a byte)</source>
        <translation>Intensität (Flops je Byte)</translation>
    </message>
    <message>
        <source>Not drawn: %1.</source>
        <translation>Nicht gezeichnet: %1.</translation>
    </message>
    <message>
        <source>Nothing here has both flops and bytes.</source>
        <translation>Nichts hier hat sowohl Flops als auch Bytes.</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Size shows time.</source>
        <translation>Die Größe zeigt die Zeit.</translation>
    </message>
    <message>
        <source>Ticks on the axis: no duration.</source>
        <translation>Striche auf der Achse: keine Dauer.</translation>
    </message>
</context>
<context>
    <name>RooflineTable</name>
    <message>
        <source>%1 flops a byte</source>
        <translation>%1 Flops je Byte</translation>
    </message>
    <message>
        <source>%1 of DRAM traffic</source>
        <translation>%1 DRAM-Verkehr</translation>
    </message>
    <message>
        <source>%1 of its bandwidth</source>
        <translation>%1 seiner Bandbreite</translation>
    </message>
    <message>
        <source>%1 of the roof</source>
        <translation>%1 des Dachs</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>Achieved, weighted by duration</source>
        <translation>Erreicht, nach Dauer gewichtet</translation>
    </message>
    <message>
        <source>At the chart's memory level</source>
        <translation>Auf der Speicherebene des Diagramms</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Can save</source>
        <translation>Einsparbar</translation>
    </message>
    <message>
        <source>FLOP/s</source>
        <translation>FLOP/s</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>Flops</translation>
    </message>
    <message>
        <source>Flops a byte, at the chart's memory level</source>
        <translation>Flops je Byte, auf der Speicherebene des Diagramms</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>From DRAM</source>
        <translation>Aus dem DRAM</translation>
    </message>
    <message>
        <source>How much of DRAM's bandwidth it uses. This is known without flops.</source>
        <translation>Wie viel der DRAM-Bandbreite er nutzt. Das ist auch ohne Flops bekannt.</translation>
    </message>
    <message>
        <source>How much of the roof that bounds it was reached</source>
        <translation>Wie viel von dem begrenzenden Dach erreicht wurde</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>It does no floating-point work, and integer work is not counted. The bound and the saving hold only if memory is its limit.</source>
        <translation>Er leistet keine Gleitkommaarbeit, und Ganzzahlarbeit wird nicht gezählt. Grenze und Ersparnis gelten nur, wenn der Speicher ihn begrenzt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Of DRAM</source>
        <translation>DRAM-Anteil</translation>
    </message>
    <message>
        <source>Of all calls</source>
        <translation>Aller Aufrufe</translation>
    </message>
    <message>
        <source>Of roof</source>
        <translation>Vom Dach</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>The most that reaching the roof would save</source>
        <translation>Was das Erreichen des Dachs höchstens sparen würde</translation>
    </message>
    <message>
        <source>The roof that it would meet first, among all precisions and counted levels</source>
        <translation>Das Dach, auf das er unter allen Genauigkeiten und gezählten Ebenen zuerst stieße</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>To DRAM</source>
        <translation>In den DRAM</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>up to %1 to save</source>
        <translation>bis zu %1 einsparbar</translation>
    </message>
</context>
<context>
    <name>RowTable</name>
    <message>
        <source>Sort By</source>
        <translation>Sortieren nach</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>%1 (CPU)</source>
        <translation>%1 (CPU)</translation>
    </message>
    <message>
        <source>%1 (not run)</source>
        <translation>%1 (nicht ausgeführt)</translation>
    </message>
    <message>
        <source>no parameters</source>
        <translation>keine Parameter</translation>
    </message>
</context>
<context>
    <name>SensorChart</name>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>%1 while timing</source>
        <translation>%1 während der Messung</translation>
    </message>
    <message>
        <source>Dashed: a pause, cut out</source>
        <translation>Gestrichelt: eine herausgeschnittene Pause</translation>
    </message>
    <message>
        <source>Sensor readings over time</source>
        <translation>Sensorwerte im Zeitverlauf</translation>
    </message>
    <message>
        <source>Shaded: throttled by %1</source>
        <translation>Schattiert: gedrosselt durch %1</translation>
    </message>
    <message>
        <source>This sweep has no sensor readings.
They are taken while measuring:

gridtune sweep SPEC.json -o STUDY.gridtune --fresh</source>
        <translation>Dieser Sweep hat keine Sensorwerte.
Sie werden beim Messen erfasst:

gridtune sweep SPEC.json -o STUDY.gridtune --fresh</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>kein Messwert</translation>
    </message>
    <message>
        <source>power</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>the hardware</source>
        <translation>die Hardware</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
</context>
<context>
    <name>SensorText</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Core clock</source>
        <translation>Kerntakt</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Lüfter</translation>
    </message>
    <message>
        <source>Fan duty</source>
        <translation>Lüfterleistung</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>Importiert aus</translation>
    </message>
    <message>
        <source>Library build type</source>
        <translation>Build-Typ der Bibliothek</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>Speichertakt</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>OS</source>
        <translation>Betriebssystem</translation>
    </message>
    <message>
        <source>OS kernel</source>
        <translation>Systemkernel</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI-Adresse</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Unavailable: %1</source>
        <translation>Nicht verfügbar: %1</translation>
    </message>
    <message>
        <source>Video BIOS</source>
        <translation>Video-BIOS</translation>
    </message>
</context>
<context>
    <name>SizeCurvesDrawing</name>
    <message>
        <source>Curves need a size or a parameter that takes several values.</source>
        <translation>Kurven brauchen eine Größe oder einen Parameter mit mehreren Werten.</translation>
    </message>
    <message>
        <source>Each side over %1. Whiskers span the repeats, and a cross is a failure.</source>
        <translation>Jede Seite über %1. Fehlerbalken umspannen die Wiederholungen, ein Kreuz ist ein Fehlschlag.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>cannot be launched</source>
        <translation>nicht startbar</translation>
    </message>
    <message>
        <source>compile failed</source>
        <translation>Kompilierfehler</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>run failed</source>
        <translation>Laufzeitfehler</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>falsches Ergebnis</translation>
    </message>
</context>
<context>
    <name>SurfacePairDrawing</name>
    <message>
        <source>A surface needs two sizes or parameters that take several values.</source>
        <translation>Eine Fläche braucht zwei Größen oder Parameter mit mehreren Werten.</translation>
    </message>
    <message>
        <source>Two sides over %1 and %2, on one scale. Yellow is better, and a gap has no figure.</source>
        <translation>Zwei Seiten über %1 und %2, auf einer Skala. Gelb ist besser, eine Lücke hat keinen Wert.</translation>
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
        <translation>Mittel (×)</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>speedup (×)</source>
        <translation>Speedup (×)</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>static shared (B)</source>
        <translation>Shared statisch (B)</translation>
    </message>
    <message>
        <source>status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>gedrosselt</translation>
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
        <translation>Gewinn gegenüber %1, der Reihe nach für jede Seite.</translation>
    </message>
    <message>
        <source>Speedup over %1, side by side in order.</source>
        <translation>Speedup gegenüber %1, der Reihe nach für jede Seite.</translation>
    </message>
    <message>
        <source>The %1 worst rows are drawn.</source>
        <translation>Gezeichnet sind die %1 schlechtesten Zeilen.</translation>
    </message>
    <message>
        <source>Thin lines are rows, with a triangle where one is better or worse. The thick line is the geometric mean of the rows that every side has.</source>
        <translation>Dünne Linien sind Zeilen, mit einem Dreieck, wo eine besser oder schlechter ist. Die dicke Linie ist das geometrische Mittel der Zeilen, die jede Seite hat.</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>No sweep is open.
Open a study or a benchmark's results, or run:

gridtune sweep SPEC.json -o STUDY.gridtune</source>
        <translation>Es ist kein Sweep geöffnet.
Öffnen Sie eine Studie oder Benchmark-Ergebnisse, oder führen Sie aus:

gridtune sweep SPEC.json -o STUDY.gridtune</translation>
    </message>
</context>
<context>
    <name>Writers</name>
    <message>
        <source>a report is a .pdf, .html, .docx or .tex file. End the name with one.</source>
        <translation>ein Bericht ist eine .pdf-, .html-, .docx- oder .tex-Datei. Lassen Sie den Namen so enden.</translation>
    </message>
    <message>
        <source>docx and LaTeX reports need pandoc, which was not found. Install it (on Debian: apt install pandoc), or write a .pdf or .html report, which needs nothing.</source>
        <translation>Berichte in docx und LaTeX brauchen pandoc, das nicht gefunden wurde. Installieren Sie es (unter Debian: apt install pandoc), oder schreiben Sie einen .pdf- oder .html-Bericht, der nichts weiter braucht.</translation>
    </message>
    <message>
        <source>only a .docx or a .tex report takes a template</source>
        <translation>nur ein .docx- oder .tex-Bericht nimmt eine Vorlage</translation>
    </message>
    <message>
        <source>the report would replace its template. Name another file.</source>
        <translation>der Bericht würde seine Vorlage ersetzen. Nennen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>the template of a .docx report is a Word document, and that of a .tex report a pandoc template</source>
        <translation>die Vorlage eines .docx-Berichts ist ein Word-Dokument, die eines .tex-Berichts eine pandoc-Vorlage</translation>
    </message>
</context>
<context>
    <name>gridtune::AssemblyView</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>&amp;Nächster Unterschied</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>&amp;Voriger Unterschied</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembler-Code</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
</context>
<context>
    <name>gridtune::AssemblyWindow</name>
    <message>
        <source>Assembly of %1 for %2</source>
        <translation>Assembler-Code von %1 für %2</translation>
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
        <translation>Speedup in jedem Fall</translation>
    </message>
    <message>
        <source>no speedup</source>
        <translation>kein Speedup</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareChart</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareControls</name>
    <message>
        <source>%1 sides</source>
        <translation>%1 Seiten</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Compare with Files…</source>
        <translation>Mit Dateien vergleichen…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Remove Those Files</source>
        <translation>Diese Dateien entfernen</translation>
    </message>
    <message>
        <source>Share of peak</source>
        <translation>Anteil am Spitzenwert</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>What is compared: labels, files, profiles, or the values of a column</source>
        <translation>Was verglichen wird: Labels, Dateien, Profile oder die Werte einer Spalte</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>best config</source>
        <translation>beste Konfiguration</translation>
    </message>
    <message>
        <source>default config</source>
        <translation>Standardkonfiguration</translation>
    </message>
    <message>
        <source>each config</source>
        <translation>jede Konfiguration</translation>
    </message>
    <message>
        <source>match</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>show</source>
        <translation>zeigen</translation>
    </message>
    <message>
        <source>side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>worst first</source>
        <translation>schlechteste zuerst</translation>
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
        <translation>Mit Dateien vergleichen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareTableModel</name>
    <message>
        <source>gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>this side</source>
        <translation>diese Seite</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>Urteil</translation>
    </message>
</context>
<context>
    <name>gridtune::CompareView</name>
    <message>
        <source>A comparison takes two sides: labels, targets, files or profiles.
Choose files to compare with what is open, or measure another build:

gridtune sweep SPEC.json -o STUDY.gridtune --label NAME</source>
        <translation>Ein Vergleich braucht zwei Seiten: Labels, Ziele, Dateien oder Profile.
Wählen Sie Dateien zum Vergleich mit dem Geöffneten, oder messen Sie einen anderen Build:

gridtune sweep SPEC.json -o STUDY.gridtune --label NAME</translation>
    </message>
    <message>
        <source>Compare with Files…</source>
        <translation>Mit Dateien vergleichen…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>gridtune::DeviceChooser</name>
    <message>
        <source>%1 devices…</source>
        <translation>%1 Geräte…</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>Remotes…</source>
        <translation>Remote-Rechner…</translation>
    </message>
    <message>
        <source>Run measures on:</source>
        <translation>„Ausführen“ misst auf:</translation>
    </message>
    <message>
        <source>Several Devices…</source>
        <translation>Mehrere Geräte…</translation>
    </message>
</context>
<context>
    <name>gridtune::DeviceTableDialog</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Devices in the table: %1</source>
        <translation>Geräte in der Tabelle: %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard your changes to the device table?</source>
        <translation>Ihre Änderungen an der Gerätetabelle verwerfen?</translation>
    </message>
    <message>
        <source>It is kept in %1, and the command line uses it too.</source>
        <translation>Sie liegt in %1, und auch die Kommandozeile verwendet sie.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Your Device Table</source>
        <translation>Ihre Gerätetabelle</translation>
    </message>
</context>
<context>
    <name>gridtune::Document</name>
    <message>
        <source>%1 cannot be picked, because it failed: %2.</source>
        <translation>%1 lässt sich nicht wählen, da fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Reset Pick</source>
        <translation>Wahl zurücksetzen</translation>
    </message>
    <message>
        <source>These configs were compiled, but not run, so none can be picked.</source>
        <translation>Diese Konfigurationen wurden nur kompiliert, nicht ausgeführt; daher lässt sich keine wählen.</translation>
    </message>
</context>
<context>
    <name>gridtune::DurationChart</name>
    <message>
        <source>%1 to %2
Launches: %3</source>
        <translation>%1 bis %2
Starts: %3</translation>
    </message>
    <message>
        <source>Launches by duration, on a log scale. Median %1 (dashed), from %2 to %3</source>
        <translation>Starts nach Dauer, logarithmisch. Median %1 (gestrichelt), von %2 bis %3</translation>
    </message>
    <message>
        <source>Launches by duration. Median %1 (dashed), from %2 to %3</source>
        <translation>Starts nach Dauer. Median %1 (gestrichelt), von %2 bis %3</translation>
    </message>
    <message>
        <source>This file has no durations of single launches. Record a trace:

%1</source>
        <translation>Diese Datei enthält keine Dauern einzelner Starts. Zeichnen Sie einen Trace auf:

%1</translation>
    </message>
</context>
<context>
    <name>gridtune::EventsPage</name>
    <message>
        <source>%1 (file)</source>
        <translation>%1 (Datei)</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>For a program that handles one event, frame or batch after another: choose the kernel that starts each as the marker, to see every kernel's cost for one event.</source>
        <translation>Für ein Programm, das ein Ereignis, Bild oder Batch nach dem anderen verarbeitet: Wählen Sie den Kernel, mit dem jedes beginnt, als Marker, um die Kosten jedes Kernels je Ereignis zu sehen.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>SMs or CUs</source>
        <translation>SMs oder CUs</translation>
    </message>
    <message>
        <source>Threads on each</source>
        <translation>Threads je Einheit</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>gridtune::ExploreControls</name>
    <message>
        <source>Importance</source>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>Pareto</source>
        <translation>Pareto</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Run search strategies against these recorded results</source>
        <translation>Suchstrategien auf diesen aufgezeichneten Ergebnissen laufen lassen</translation>
    </message>
    <message>
        <source>replaying…</source>
        <translation>Replay läuft…</translation>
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
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>gridtune::ExportDialog</name>
    <message>
        <source>% of each case's best</source>
        <translation>% hinter der besten je Fall</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Export %1 Files</source>
        <translation>%1 Dateien &amp;exportieren</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Replace anyway</source>
        <translation>&amp;Trotzdem ersetzen</translation>
    </message>
    <message>
        <source>&amp;Style</source>
        <translation>&amp;Stil</translation>
    </message>
    <message>
        <source>Add a &amp;lookup by case, within</source>
        <translation>&amp;Auswahl nach Fall hinzufügen, höchstens</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Choose a folder to export to.</source>
        <translation>Wählen Sie einen Ordner für den Export.</translation>
    </message>
    <message>
        <source>Export Header</source>
        <translation>Header exportieren</translation>
    </message>
    <message>
        <source>Exporting here would lose what a file holds now. Choose another style or folder, or tick Replace anyway.
%1</source>
        <translation>Ein Export hierher würde den jetzigen Inhalt einer Datei verwerfen. Wählen Sie einen anderen Stil oder Ordner, oder aktivieren Sie „Trotzdem ersetzen“.
%1</translation>
    </message>
    <message>
        <source>There is nothing to export: no group has a config with results.</source>
        <translation>Es gibt nichts zu exportieren: Keine Gruppe hat eine Konfiguration mit Ergebnissen.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>cpp: a C++17 header with constexpr lookups</source>
        <translation>cpp: ein C++17-Header mit constexpr-Abfragen</translation>
    </message>
    <message>
        <source>json: for scripts and build systems</source>
        <translation>json: für Skripte und Build-Systeme</translation>
    </message>
    <message>
        <source>macros: a C header of #defines</source>
        <translation>macros: ein C-Header aus #defines</translation>
    </message>
    <message>
        <source>rocrand: rocRAND's generator config headers</source>
        <translation>rocrand: die Konfigurations-Header der rocRAND-Generatoren</translation>
    </message>
</context>
<context>
    <name>gridtune::Exporter</name>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 ist aktuell</translation>
    </message>
    <message>
        <source>Configs needed: %1. The worst case gives up %2%.</source>
        <translation>Benötigte Konfigurationen: %1. Der schlechteste Fall verliert %2%.</translation>
    </message>
    <message>
        <source>Configs needed: up to %1 for a group and target. The worst case gives up %2%.</source>
        <translation>Benötigte Konfigurationen: bis zu %1 je Gruppe und Ziel. Der schlechteste Fall verliert %2%.</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>In Ordner exportieren</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exported %1 files to %2</source>
        <translation>%1 Dateien nach %2 exportiert</translation>
    </message>
    <message>
        <source>Exported %1 of %2 files to %3. The others were up to date.</source>
        <translation>%1 von %2 Dateien nach %3 exportiert. Die übrigen waren aktuell.</translation>
    </message>
</context>
<context>
    <name>gridtune::FileOpener</name>
    <message>
        <source>Decimal Comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>Decimal Point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>Opening %1 files…</source>
        <translation>%1 Dateien werden geöffnet…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>there are no measurements in it yet</source>
        <translation>enthält noch keine Messungen</translation>
    </message>
</context>
<context>
    <name>gridtune::FilterPanel</name>
    <message>
        <source>%1% to %2% of the best</source>
        <translation>%1% bis %2% der besten</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Everything is shown</source>
        <translation>Alles wird gezeigt</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>From other sweeps: %1</source>
        <translation>Aus anderen Sweeps: %1</translation>
    </message>
    <message>
        <source>Nothing to filter</source>
        <translation>Nichts zu filtern</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Show Only This</source>
        <translation>Nur dies zeigen</translation>
    </message>
    <message>
        <source>cases</source>
        <translation>Fälle</translation>
    </message>
</context>
<context>
    <name>gridtune::FollowUps</name>
    <message>
        <source>%1 Any results that they have are replaced.</source>
        <translation>%1 Vorhandene Ergebnisse werden ersetzt.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Measure %L1 configs?</source>
        <translation>%L1 Konfigurationen messen?</translation>
    </message>
    <message>
        <source>No config is noisy, tied with the best or missing a result.</source>
        <translation>Keine Konfiguration ist verrauscht, gleichauf mit der besten oder ohne Ergebnis.</translation>
    </message>
    <message>
        <source>Noisy: %L1. Tied with the best: %L2. Missing: %L3.</source>
        <translation>Verrauscht: %L1. Gleichauf mit der besten: %L2. Fehlend: %L3.</translation>
    </message>
    <message>
        <source>These are the selected ones.</source>
        <translation>Es sind die markierten.</translation>
    </message>
</context>
<context>
    <name>gridtune::HeatmapControls</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The parameters on neither axis: take the best of each, or fix its value</source>
        <translation>Die Parameter auf keiner Achse: jeweils den besten Wert nehmen oder einen festlegen</translation>
    </message>
    <message>
        <source>Write a figure from the compiler into each cell</source>
        <translation>Einen Wert des Compilers in jede Zelle schreiben</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bester Wert</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>rest: %1 fixed</source>
        <translation>Rest: %1 fest</translation>
    </message>
    <message>
        <source>rest: best</source>
        <translation>Rest: beste</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>Speedup</translation>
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
        <translation>Heatmap</translation>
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
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Architecture</source>
        <translation>&amp;Architektur</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>G&amp;erät</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppe</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>&amp;Rangfolge nach</translation>
    </message>
    <message>
        <source>&amp;Table form</source>
        <translation>&amp;Tabellenform</translation>
    </message>
    <message>
        <source>A file with each group's default config. Speedups are measured against it.</source>
        <translation>Eine Datei mit der Standardkonfiguration jeder Gruppe. An ihr werden Speedups gemessen.</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Wie die Datei es zeigt</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Compute &amp;units</source>
        <translation>Compute &amp;Units</translation>
    </message>
    <message>
        <source>Decimal &amp;mark</source>
        <translation>Dezimal&amp;zeichen</translation>
    </message>
    <message>
        <source>Default &amp;configs</source>
        <translation>Standard&amp;konfigurationen</translation>
    </message>
    <message>
        <source>Default configs</source>
        <translation>Standardkonfigurationen</translation>
    </message>
    <message>
        <source>Import Settings</source>
        <translation>Importeinstellungen</translation>
    </message>
    <message>
        <source>Long: a row is a measurement</source>
        <translation>Lang: Eine Zeile ist eine Messung</translation>
    </message>
    <message>
        <source>Matrix: rows and columns are two parameters</source>
        <translation>Matrix: Zeilen und Spalten sind zwei Parameter</translation>
    </message>
    <message>
        <source>Please check these guesses.
%1</source>
        <translation>Bitte prüfen Sie diese Vermutungen.
%1</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>The defaults that rocRAND ships</source>
        <translation>Die Standardwerte, die rocRAND mitliefert</translation>
    </message>
    <message>
        <source>Wide: headings hold a parameter's values</source>
        <translation>Breit: Überschriften enthalten die Werte eines Parameters</translation>
    </message>
    <message>
        <source>if the file names none</source>
        <translation>falls die Datei keines nennt</translation>
    </message>
    <message>
        <source>names the header</source>
        <translation>benennt den Header</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not a table</source>
        <translation>keine Tabelle</translation>
    </message>
    <message>
        <source>recorded in the file</source>
        <translation>in der Datei verzeichnet</translation>
    </message>
    <message>
        <source>rocRAND's</source>
        <translation>Von rocRAND</translation>
    </message>
    <message>
        <source>such as gfx90a or sm_90</source>
        <translation>etwa gfx90a oder sm_90</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>gridtune::ImportSession</name>
    <message>
        <source>Choose a File of Default Configs</source>
        <translation>Datei mit Standardkonfigurationen wählen</translation>
    </message>
    <message>
        <source>Groups: %1   ·   Configs: %2   ·   Cases: %3   ·   Measurements: %4</source>
        <translation>Gruppen: %1   ·   Konfigurationen: %2   ·   Fälle: %3   ·   Messungen: %4</translation>
    </message>
    <message>
        <source>Groups: %1   ·   Configs: up to %2   ·   Cases: up to %3   ·   Measurements: %4</source>
        <translation>Gruppen: %1   ·   Konfigurationen: bis zu %2   ·   Fälle: bis zu %3   ·   Messungen: %4</translation>
    </message>
</context>
<context>
    <name>gridtune::InspectDialog</name>
    <message>
        <source>%1, such as the %2</source>
        <translation>%1, etwa %2</translation>
    </message>
    <message>
        <source>&amp;Architecture</source>
        <translation>&amp;Architektur</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Inspizieren</translation>
    </message>
    <message>
        <source>&amp;Number of %1s</source>
        <translation>An&amp;zahl der %1s</translation>
    </message>
    <message>
        <source>Compiles every config and runs none, so it needs no GPU. It gives registers, spills, shared memory and occupancy.</source>
        <translation>Kompiliert jede Konfiguration, führt keine aus und braucht daher keine GPU. Liefert Register, Spills, Shared Memory und Occupancy.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspizieren</translation>
    </message>
    <message>
        <source>It sets cu_count in the spec, and the size of a wave of blocks</source>
        <translation>Legt cu_count in der Spec fest und die Größe einer Welle von Blöcken</translation>
    </message>
</context>
<context>
    <name>gridtune::Inspector</name>
    <message>
        <source>%1, noisy</source>
        <translation>%1, verrauscht</translation>
    </message>
    <message>
        <source>Above 1 is better. In brackets is the 95% confidence interval.</source>
        <translation>Über 1 ist besser. In Klammern steht das 95%-Konfidenzintervall.</translation>
    </message>
    <message>
        <source>CPU timings</source>
        <translation>CPU-Zeiten</translation>
    </message>
    <message>
        <source>Click a cell or a row to see its config here.</source>
        <translation>Klicken Sie auf eine Zelle oder Zeile, um hier ihre Konfiguration zu sehen.</translation>
    </message>
    <message>
        <source>Compare Assembly…</source>
        <translation>Assembler vergleichen…</translation>
    </message>
    <message>
        <source>Compile both configs from the study's own sources, and show their code side by side</source>
        <translation>Beide Konfigurationen aus den Quelltexten der Studie kompilieren und ihren Code nebeneinander zeigen</translation>
    </message>
    <message>
        <source>In the case %1:</source>
        <translation>Im Fall %1:</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>The samples in the order taken, with their median and its 95% interval</source>
        <translation>Die Stichproben in ihrer Reihenfolge, mit dem Median und seinem 95%-Intervall</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>compiled, not run</source>
        <translation>kompiliert, nicht ausgeführt</translation>
    </message>
    <message>
        <source>confirmed by a second run</source>
        <translation>durch einen zweiten Lauf bestätigt</translation>
    </message>
    <message>
        <source>consistent with another config's output</source>
        <translation>stimmt mit der Ausgabe einer anderen Konfiguration überein</translation>
    </message>
    <message>
        <source>dynamic LDS</source>
        <translation>LDS dynamisch</translation>
    </message>
    <message>
        <source>dynamic shared</source>
        <translation>Shared dynamisch</translation>
    </message>
    <message>
        <source>it lacks a usable figure in some case</source>
        <translation>in mindestens einem Fall fehlt ein brauchbarer Wert</translation>
    </message>
    <message>
        <source>mean speedup %1</source>
        <translation>mittlerer Speedup %1</translation>
    </message>
    <message>
        <source>no mean speedup</source>
        <translation>kein mittlerer Speedup</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>of them AGPRs</source>
        <translation>davon AGPRs</translation>
    </message>
    <message>
        <source>output unchecked</source>
        <translation>Ausgabe ungeprüft</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>some timings are noisy</source>
        <translation>einige Zeiten sind verrauscht</translation>
    </message>
    <message>
        <source>some timings were throttled</source>
        <translation>einige Zeiten wurden gedrosselt gemessen</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>speedup %1</source>
        <translation>Speedup %1</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>static LDS</source>
        <translation>LDS statisch</translation>
    </message>
    <message>
        <source>static shared</source>
        <translation>Shared statisch</translation>
    </message>
    <message>
        <source>status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>gedrosselt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>verified against the reference kernel</source>
        <translation>am Referenz-Kernel verifiziert</translation>
    </message>
    <message>
        <source>worst case %1×</source>
        <translation>schlechtester Fall %1×</translation>
    </message>
</context>
<context>
    <name>gridtune::KernelChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gridtune::KernelDetails</name>
    <message>
        <source>A double click or Enter adds a counter to the kernel table, or takes it out.</source>
        <translation>Ein Doppelklick oder die Eingabetaste fügt einen Zähler der Kernel-Tabelle hinzu oder nimmt ihn heraus.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Dauern</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Search counters</source>
        <translation>Zähler suchen</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>This file has no counters. To collect them:

%1</source>
        <translation>Diese Datei hat keine Zähler. So erfassen Sie sie:

%1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>gridtune::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>gridtune::MainWindow</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1[*] – gridtune</source>
        <translation>%1[*] – gridtune</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>gridtune::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>gridtune::OverviewView</name>
    <message>
        <source>"Of best": with no default, the mean is over each case's best.</source>
        <translation>„Der besten“: Ohne Standard bezieht sich das Mittel auf die beste jedes Falls.</translation>
    </message>
    <message>
        <source>%1 (CPU timings)</source>
        <translation>%1 (CPU-Zeiten)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>The chosen config, its mean speedup over the default, and its worst case.</source>
        <translation>Die gewählte Konfiguration, ihr mittlerer Speedup gegenüber dem Standard und ihr schlechtester Fall.</translation>
    </message>
    <message>
        <source>▼ slows a case down.</source>
        <translation>▼ verlangsamt einen Fall.</translation>
    </message>
    <message>
        <source>✓ was picked.</source>
        <translation>✓ wurde von Hand gewählt.</translation>
    </message>
</context>
<context>
    <name>gridtune::PeaksDialog</name>
    <message>
        <source>&amp;Compute, in all precisions</source>
        <translation>&amp;Rechenleistung, in allen Genauigkeiten</translation>
    </message>
    <message>
        <source>&amp;DRAM bandwidth</source>
        <translation>&amp;DRAM-Bandbreite</translation>
    </message>
    <message>
        <source>&amp;Use These Peaks</source>
        <translation>Diese Spitzenwerte &amp;verwenden</translation>
    </message>
    <message>
        <source>Enter Peaks</source>
        <translation>Spitzenwerte eingeben</translation>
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
        <translation>Diese ersetzen alle anderen Dächer, bis Sie andere Dateien öffnen.</translation>
    </message>
</context>
<context>
    <name>gridtune::PickKeeper</name>
    <message>
        <source>Save Study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>Save Study…</source>
        <translation>Studie speichern…</translation>
    </message>
    <message>
        <source>Save your picks in a study?</source>
        <translation>Ihre Auswahl in einer Studie speichern?</translation>
    </message>
    <message>
        <source>Saved %1. Picks are kept in it from now on.</source>
        <translation>%1 gespeichert. Ihre Auswahl wird ab jetzt darin festgehalten.</translation>
    </message>
    <message>
        <source>Saving the study…</source>
        <translation>Studie wird gespeichert…</translation>
    </message>
    <message>
        <source>The pick could not be saved: %1</source>
        <translation>Die Wahl konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>The study could not be saved: %1</source>
        <translation>Die Studie konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>They are in no file yet, and will be lost otherwise.</source>
        <translation>Sie steht noch in keiner Datei und geht sonst verloren.</translation>
    </message>
    <message>
        <source>Your pick goes into the export. To keep it for another day, save these results as a study.</source>
        <translation>Ihre Wahl geht in den Export ein. Um sie für später zu behalten, speichern Sie diese Ergebnisse als Studie.</translation>
    </message>
    <message>
        <source>choose another file.</source>
        <translation>wählen Sie eine andere Datei.</translation>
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
schlägt den Standard in jedem Fall: Mittel %2, schlechtester Fall %3</translation>
    </message>
    <message>
        <source>%1 of best</source>
        <translation>%1 der besten</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>&amp;Policy</source>
        <translation>&amp;Richtlinie</translation>
    </message>
    <message>
        <source>&amp;Tolerance</source>
        <translation>&amp;Toleranz</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Drop your pick, and let the policy choose</source>
        <translation>Ihre Wahl verwerfen und die Richtlinie wählen lassen</translation>
    </message>
    <message>
        <source>Header preview</source>
        <translation>Vorschau des Headers</translation>
    </message>
    <message>
        <source>How a config is chosen where you have picked none</source>
        <translation>Wie eine Konfiguration gewählt wird, wo Sie keine gewählt haben</translation>
    </message>
    <message>
        <source>How much worse than the default a case may be before it counts as a regression</source>
        <translation>Wie viel schlechter als der Standard ein Fall sein darf, bevor er als Regression zählt</translation>
    </message>
    <message>
        <source>No config beats the default in every case.</source>
        <translation>Keine Konfiguration schlägt den Standard in jedem Fall.</translation>
    </message>
    <message>
        <source>Nothing to export yet</source>
        <translation>Noch nichts zu exportieren</translation>
    </message>
    <message>
        <source>Offered when the choice makes some case worse than the default.</source>
        <translation>Wird angeboten, wenn die Wahl einen Fall schlechter macht als der Standard.</translation>
    </message>
    <message>
        <source>One config for all targets of a group</source>
        <translation>Eine Konfiguration für alle Ziele einer Gruppe</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Portable</source>
        <translation>Portabel</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Take Safe &amp;Alternative</source>
        <translation>Sichere Alternati&amp;ve nehmen</translation>
    </message>
    <message>
        <source>The best config that slows no case by more than the tolerance, else the default</source>
        <translation>Die beste Konfiguration, die keinen Fall um mehr als die Toleranz verlangsamt, sonst der Standard</translation>
    </message>
    <message>
        <source>The highest mean speedup over the default</source>
        <translation>Der höchste mittlere Speedup gegenüber dem Standard</translation>
    </message>
    <message>
        <source>by policy</source>
        <translation>nach Richtlinie</translation>
    </message>
    <message>
        <source>costs %1%</source>
        <translation>kostet %1%</translation>
    </message>
    <message>
        <source>edge of range</source>
        <translation>am Rand des Bereichs</translation>
    </message>
    <message>
        <source>gain within noise</source>
        <translation>Gewinn im Rauschen</translation>
    </message>
    <message>
        <source>lacks results</source>
        <translation>Ergebnisse fehlen</translation>
    </message>
    <message>
        <source>lead within noise</source>
        <translation>Vorsprung im Rauschen</translation>
    </message>
    <message>
        <source>noisy</source>
        <translation>verrauscht</translation>
    </message>
    <message>
        <source>regresses</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>source changed</source>
        <translation>Quelltext geändert</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>min. %1</translation>
    </message>
    <message>
        <source>your pick</source>
        <translation>Ihre Wahl</translation>
    </message>
</context>
<context>
    <name>gridtune::PlanView</name>
    <message>
        <source>&amp;Text</source>
        <translation>Te&amp;xt</translation>
    </message>
    <message>
        <source>C&amp;hanges</source>
        <translation>Ä&amp;nderungen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>changes</source>
        <translation>ändert sich</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>im Weg</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>same</source>
        <translation>unverändert</translation>
    </message>
</context>
<context>
    <name>gridtune::ProfileView</name>
    <message>
        <source>Choose its source file, and get a sweep with the profiled launch as the default (%1)</source>
        <translation>Wählen Sie seine Quelldatei, und Sie erhalten einen Sweep mit dem profilierten Start als Standard (%1)</translation>
    </message>
    <message>
        <source>Copy Full Name</source>
        <translation>Vollen Namen kopieren</translation>
    </message>
    <message>
        <source>Count all kernels of one short name as one, whatever their template arguments</source>
        <translation>Alle Kernel mit demselben Kurznamen als einen zählen, unabhängig von ihren Template-Argumenten</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Merge templates</source>
        <translation>Templates vereinen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rules that rename or merge kernels</source>
        <translation>Regeln, die Kernel umbenennen oder vereinen</translation>
    </message>
    <message>
        <source>Search kernels (%1)</source>
        <translation>Suchen (%1)</translation>
    </message>
    <message>
        <source>Tune This Kernel…</source>
        <translation>Kernel tunen…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>gridtune::RemotesDialog</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Launcher</source>
        <translation>&amp;Launcher</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>&amp;Worker path</source>
        <translation>&amp;Worker-Pfad</translation>
    </message>
    <message>
        <source>A launcher is a command that starts gridtune on another machine. Only Test and Run start it. Changes are saved as you type.</source>
        <translation>Ein Launcher ist ein Befehl, der gridtune auf einem anderen Rechner startet. Nur „Testen“ und „Ausführen“ starten ihn. Änderungen werden beim Tippen gespeichert.</translation>
    </message>
    <message>
        <source>By default, where gridtune is on this machine</source>
        <translation>Standardmäßig wie auf diesem Rechner</translation>
    </message>
    <message>
        <source>Cancel &amp;Test</source>
        <translation>&amp;Test abbrechen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>It answers, but has no device to measure on.</source>
        <translation>Er antwortet, hat aber kein Gerät zum Messen.</translation>
    </message>
    <message>
        <source>It works. Devices found: %1. Choose them in the toolbar.</source>
        <translation>Es funktioniert. Gefundene Geräte: %1. Wählen Sie sie in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>New remote</source>
        <translation>Neuer Remote-Rechner</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Remotes</source>
        <translation>Remote-Rechner</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Such as ssh node7, or srun --gpus=1</source>
        <translation>Etwa ssh node7 oder srun --gpus=1</translation>
    </message>
    <message>
        <source>Test connects, and lists the devices there.</source>
        <translation>„Testen“ verbindet sich und listet die Geräte dort auf.</translation>
    </message>
    <message>
        <source>The last test found these devices.</source>
        <translation>Der letzte Test hat diese Geräte gefunden.</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>Der Test wurde abgebrochen.</translation>
    </message>
    <message>
        <source>What the test found</source>
        <translation>Ergebnis des Tests</translation>
    </message>
</context>
<context>
    <name>gridtune::ReportDialog</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Choose a Template</source>
        <translation>Vorlage wählen</translation>
    </message>
    <message>
        <source>HTML, in one file</source>
        <translation>HTML, in einer Datei</translation>
    </message>
    <message>
        <source>It covers all that is open, with your picks, the Compare tab's choices and the chosen roofs. Filters do not apply to it.</source>
        <translation>Er umfasst alles Geöffnete, mit Ihrer Wahl, den Einstellungen des Reiters „Vergleich“ und den gewählten Dächern. Filter gelten für ihn nicht.</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>Made from what is open</source>
        <translation>Wird aus dem Geöffneten gebildet</translation>
    </message>
    <message>
        <source>Optional, for Word and LaTeX</source>
        <translation>Optional, für Word und LaTeX</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Show &amp;every row and sweep, however long it gets</source>
        <translation>&amp;Alle Zeilen und Sweeps zeigen, egal wie lang es wird</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>This format needs pandoc, which was not found. On Debian: apt install pandoc</source>
        <translation>Dieses Format braucht pandoc, das nicht gefunden wurde. Unter Debian: apt install pandoc</translation>
    </message>
    <message>
        <source>Word (docx)</source>
        <translation>Word (docx)</translation>
    </message>
    <message>
        <source>Write Report</source>
        <translation>Bericht schreiben</translation>
    </message>
</context>
<context>
    <name>gridtune::ReportMaker</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>No report was written: %1</source>
        <translation>Es wurde kein Bericht geschrieben: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
</context>
<context>
    <name>gridtune::RoleTable</name>
    <message>
        <source>Case: a workload to serve</source>
        <translation>Fall: eine zu bedienende Last</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>Erste Werte</translation>
    </message>
    <message>
        <source>Group: gets its own header</source>
        <translation>Gruppe: erhält eigenen Header</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Metric: higher is better</source>
        <translation>Metrik: höher ist besser</translation>
    </message>
    <message>
        <source>Metric: lower is better</source>
        <translation>Metrik: niedriger ist besser</translation>
    </message>
    <message>
        <source>Parameter: what you choose</source>
        <translation>Parameter: was Sie wählen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>Target: where it ran</source>
        <translation>Ziel: wo es lief</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit von %1</translation>
    </message>
    <message>
        <source>ms, GB/s</source>
        <translation>ms, GB/s</translation>
    </message>
</context>
<context>
    <name>gridtune::RooflineControls</name>
    <message>
        <source>%1 traffic</source>
        <translation>%1-Verkehr</translation>
    </message>
    <message>
        <source>AMD</source>
        <translation>AMD</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>All precisions</source>
        <translation>Alle Genauigkeiten</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>By kernel</source>
        <translation>Nach Kernel</translation>
    </message>
    <message>
        <source>By range</source>
        <translation>Nach Bereich</translation>
    </message>
    <message>
        <source>Edit the Device Table…</source>
        <translation>Gerätetabelle bearbeiten…</translation>
    </message>
    <message>
        <source>Enter Peaks…</source>
        <translation>Spitzenwerte eingeben…</translation>
    </message>
    <message>
        <source>Kernels, or the profile's ranges</source>
        <translation>Kernel oder die Bereiche des Profils</translation>
    </message>
    <message>
        <source>Measure This Machine</source>
        <translation>Diesen Rechner messen</translation>
    </message>
    <message>
        <source>NVIDIA</source>
        <translation>NVIDIA</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Other Devices</source>
        <translation>Andere Geräte</translation>
    </message>
    <message>
        <source>Precisions in use</source>
        <translation>Genutzte Genauigkeiten</translation>
    </message>
    <message>
        <source>Roofs: %1</source>
        <translation>Dächer: %1</translation>
    </message>
    <message>
        <source>Roofs: automatic</source>
        <translation>Dächer: automatisch</translation>
    </message>
    <message>
        <source>Roofs: your peaks</source>
        <translation>Dächer: Ihre Spitzenwerte</translation>
    </message>
    <message>
        <source>The memory level whose bytes count</source>
        <translation>Die Speicherebene, deren Bytes zählen</translation>
    </message>
    <message>
        <source>The precisions to show</source>
        <translation>Die anzuzeigenden Genauigkeiten</translation>
    </message>
</context>
<context>
    <name>gridtune::RooflineSession</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Measure the roofs once the sweep has ended.</source>
        <translation>Messen Sie die Dächer, wenn der Sweep beendet ist.</translation>
    </message>
    <message>
        <source>Measured the roofs of %1. They apply to all that ran on such a device.</source>
        <translation>Die Dächer von %1 sind gemessen. Sie gelten für alles, was auf einem solchen Gerät lief.</translation>
    </message>
    <message>
        <source>Measured the roofs of the CPU, %1. They apply to CPU timings only.</source>
        <translation>Die Dächer der CPU (%1) sind gemessen. Sie gelten nur für CPU-Zeiten.</translation>
    </message>
    <message>
        <source>Measuring the roofs: %1…</source>
        <translation>Dächer werden gemessen: %1…</translation>
    </message>
    <message>
        <source>The roofs were not measured, because a sweep began.</source>
        <translation>Die Dächer wurden nicht gemessen, weil ein Sweep begonnen hat.</translation>
    </message>
</context>
<context>
    <name>gridtune::RooflineView</name>
    <message>
        <source>Choose Roofs</source>
        <translation>Dächer wählen</translation>
    </message>
    <message>
        <source>Choose the selected kernel's source file, and get a sweep of its launch (%1)</source>
        <translation>Wählen Sie die Quelldatei des markierten Kernels, und Sie erhalten einen Sweep seines Starts (%1)</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy Full Name</source>
        <translation>Vollen Namen kopieren</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Further warnings: %1</source>
        <translation>Weitere Warnungen: %1</translation>
    </message>
    <message>
        <source>Kernels, by the time that they can save</source>
        <translation>Kernel, nach einsparbarer Zeit</translation>
    </message>
    <message>
        <source>Open a profile with counters, or a sweep whose spec states its "work". To record one on NVIDIA or AMD:

%1

%2</source>
        <translation>Öffnen Sie ein Profil mit Zählern oder einen Sweep, dessen Spec "work" angibt. So zeichnen Sie eines auf NVIDIA oder AMD auf:

%1

%2</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Roofline chart</source>
        <translation>Roofline-Diagramm</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Tune This Kernel…</source>
        <translation>Kernel tunen…</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>gridtune::RulesDialog</name>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>In this profile:</source>
        <translation>In diesem Profil:</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>No kernel is renamed.</source>
        <translation>Kein Kernel wird umbenannt.</translation>
    </message>
    <message>
        <source>One rule a line: PATTERN = NAME. The pattern is a regular expression, searched in the kernel's full name; \1 in the name stands for its first group. Kernels that get one name count as one. The rules are remembered, and apply to every profile.</source>
        <translation>Eine Regel je Zeile: MUSTER = NAME. Das Muster ist ein regulärer Ausdruck, der im vollen Namen des Kernels gesucht wird; \1 im Namen steht für seine erste Gruppe. Kernel, die denselben Namen erhalten, zählen als einer. Die Regeln werden gespeichert und gelten für jedes Profil.</translation>
    </message>
    <message>
        <source>Rename and Merge Kernels</source>
        <translation>Kernel umbenennen und vereinen</translation>
    </message>
</context>
<context>
    <name>gridtune::RunOutputs</name>
    <message>
        <source>It printed nothing.</source>
        <translation>Er hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>Lauf %1 von %2: %3</translation>
    </message>
    <message>
        <source>The run's output</source>
        <translation>Die Ausgabe des Laufs</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>no exit status</source>
        <translation>kein Exit-Status</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
</context>
<context>
    <name>gridtune::SearchControls</name>
    <message>
        <source> configs</source>
        <translation> Konfig.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Measure every config</source>
        <translation>Jede Konfiguration messen</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Suche: %1</translation>
    </message>
    <message>
        <source>Stop after this many configs in a row that gain less than 1%</source>
        <translation>Nach so vielen Konfigurationen in Folge anhalten, die weniger als 1% gewinnen</translation>
    </message>
    <message>
        <source>Stop after this many minutes</source>
        <translation>Nach so vielen Minuten anhalten</translation>
    </message>
    <message>
        <source>Stop when the study holds this many configs, those of earlier runs included</source>
        <translation>Anhalten, wenn die Studie so viele Konfigurationen enthält, frühere Läufe eingeschlossen</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>for</source>
        <translation>für</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>or no gain in</source>
        <translation>oder kein Gewinn in</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>bis zu</translation>
    </message>
</context>
<context>
    <name>gridtune::SensorsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
</context>
<context>
    <name>gridtune::SeveralDevicesDialog</name>
    <message>
        <source>&amp;Use These</source>
        <translation>Diese &amp;verwenden</translation>
    </message>
    <message>
        <source>Equal devices share the work, and different ones each measure everything. Launch a remote several times only if each launch gets a device of its own, as with srun --gpus=1.</source>
        <translation>Gleiche Geräte teilen sich die Arbeit, verschiedene messen jeweils alles. Starten Sie einen Remote-Rechner nur dann mehrfach, wenn jeder Start ein eigenes Gerät erhält, wie bei srun --gpus=1.</translation>
    </message>
    <message>
        <source>Launches of %1</source>
        <translation>Starts von %1</translation>
    </message>
    <message>
        <source>Launches: </source>
        <translation>Starts: </translation>
    </message>
    <message>
        <source>Several Devices</source>
        <translation>Mehrere Geräte</translation>
    </message>
</context>
<context>
    <name>gridtune::ShapeChart</name>
    <message>
        <source>Block %1, grid %2
Launches: %3</source>
        <translation>Block %1, Grid %2
Starts: %3</translation>
    </message>
    <message>
        <source>Every launch had block %1 and grid %2.
Tune This Kernel measures other shapes.</source>
        <translation>Jeder Start hatte Block %1 und Grid %2.
„Kernel tunen“ misst andere Formen.</translation>
    </message>
    <message>
        <source>Mean duration by launch shape; yellow is shorter. Launches of different shapes may do different work.</source>
        <translation>Mittlere Dauer nach Startform; Gelb ist kürzer. Starts verschiedener Form können verschieden viel Arbeit leisten.</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>Mittel: %1</translation>
    </message>
    <message>
        <source>This file has no block and grid sizes. Record a trace:

%1</source>
        <translation>Diese Datei enthält keine Block- und Grid-Größen. Zeichnen Sie einen Trace auf:

%1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>ohne Zeit</translation>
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
        <translation>CPU-Zeiten, nicht die einer GPU</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU-Zeit</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>The chosen config's mean speedup over the default</source>
        <translation>Der mittlere Speedup der gewählten Konfiguration gegenüber dem Standard</translation>
    </message>
</context>
<context>
    <name>gridtune::SpecPage</name>
    <message>
        <source>&amp;Kernel</source>
        <translation>&amp;Kernel</translation>
    </message>
    <message>
        <source>Cases: %1</source>
        <translation>Fälle: %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Combinations: %1, too many to list, so they are searched   ·   Cases: %2</source>
        <translation>Kombinationen: %1, zu viele zum Auflisten, daher wird gesucht   ·   Fälle: %2</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Commands that Run starts, with no shell: %L1. Runs of each: %2.</source>
        <translation>Befehle, die „Ausführen“ ohne Shell startet: %L1. Läufe je Befehl: %2.</translation>
    </message>
    <message>
        <source>Configs: %1</source>
        <translation>Konfigurationen: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Excluded by constraints: %1</source>
        <translation>Durch Bedingungen ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Zur Zeile</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>Im Terminal</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>Labels: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Measurements: %1</source>
        <translation>Messungen: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Save and &amp;Run</source>
        <translation>Speichern und a&amp;usführen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>Spec</translation>
    </message>
    <message>
        <source>The commands are shown once the spec is valid.</source>
        <translation>Die Befehle erscheinen, sobald die Spec gültig ist.</translation>
    </message>
    <message>
        <source>The first commands that Run may start, with no shell: %L1 of more. Runs of each: %2.</source>
        <translation>Die ersten Befehle, die „Ausführen“ ohne Shell starten kann: %L1 von mehreren. Läufe je Befehl: %2.</translation>
    </message>
    <message>
        <source>This spec was drafted from the kernel's signature. Check the buffer sizes, the launch and the ranges, then run it.</source>
        <translation>Diese Spec wurde aus der Signatur des Kernels entworfen. Prüfen Sie Puffergrößen, Start und Wertebereiche, und führen Sie sie dann aus.</translation>
    </message>
</context>
<context>
    <name>gridtune::SpecSession</name>
    <message>
        <source>%1 exists already and stays as it is. This draft will be saved as %2.</source>
        <translation>%1 gibt es schon und bleibt unverändert. Dieser Entwurf wird als %2 gespeichert.</translation>
    </message>
    <message>
        <source>It holds other text than the editor started from, and that text would be lost.</source>
        <translation>Die Datei enthält anderen Text als den, mit dem der Editor begonnen hat, und dieser ginge verloren.</translation>
    </message>
    <message>
        <source>Open It Instead</source>
        <translation>Stattdessen öffnen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>Ihre Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>The spec could not be saved: %1</source>
        <translation>Die Spec konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Sie gehen sonst verloren.</translation>
    </message>
    <message>
        <source>Where to Keep the Results</source>
        <translation>Speicherort der Ergebnisse</translation>
    </message>
    <message>
        <source>Where to Save the Spec</source>
        <translation>Speicherort der Spec</translation>
    </message>
</context>
<context>
    <name>gridtune::StartPage</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>A study, a spec, a profile or benchmark results. Or drop files anywhere in this window.</source>
        <translation>Eine Studie, eine Spec, ein Profil oder Benchmark-Ergebnisse. Oder Dateien in dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Choose a .hip or .cu file. Arguments and ranges are filled in from the kernel's signature.</source>
        <translation>Eine .hip- oder .cu-Datei wählen. Argumente und Wertebereiche ergeben sich aus der Signatur des Kernels.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Files that you open appear here.</source>
        <translation>Geöffnete Dateien erscheinen hier.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Eine Datei öffnen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Run an example</source>
        <translation>Beispiel ausführen</translation>
    </message>
    <message>
        <source>Run any benchmark over many arguments, and compare its builds.</source>
        <translation>Einen beliebigen Benchmark mit vielen Argumenten ausführen und seine Builds vergleichen.</translation>
    </message>
    <message>
        <source>Sweep a GPU kernel's launch parameters, see which config wins, and export it as a header.</source>
        <translation>Die Startparameter eines GPU-Kernels durchmessen, die beste Konfiguration finden und als Header exportieren.</translation>
    </message>
    <message>
        <source>Time a program</source>
        <translation>Ein Programm messen</translation>
    </message>
    <message>
        <source>Tune my kernel</source>
        <translation>Meinen Kernel tunen</translation>
    </message>
    <message>
        <source>Watch a heatmap fill, pick a cell and export its header. With no GPU, it runs on the CPU.</source>
        <translation>Zusehen, wie sich eine Heatmap füllt, eine Zelle wählen und ihren Header exportieren. Ohne GPU läuft es auf der CPU.</translation>
    </message>
</context>
<context>
    <name>gridtune::SweepRunner</name>
    <message>
        <source>%1 compiled, none run</source>
        <translation>%1 kompiliert, keine ausgeführt</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 h left</source>
        <translation>noch %1 h</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>%1 gemessen</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>noch %1 min</translation>
    </message>
    <message>
        <source>%1 reused</source>
        <translation>%1 wiederverwendet</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>Click a hatched cell to see why it failed</source>
        <translation>Ein Klick auf eine schraffierte Zelle zeigt, warum sie fehlschlug</translation>
    </message>
    <message>
        <source>Compare sets the labels against each other</source>
        <translation>„Vergleich“ stellt die Labels gegenüber</translation>
    </message>
    <message>
        <source>Compiling, %1 of %2</source>
        <translation>Kompiliert, %1 von %2</translation>
    </message>
    <message>
        <source>Compiling, %1 of %2 measured</source>
        <translation>Kompiliert, %1 von %2 gemessen</translation>
    </message>
    <message>
        <source>Ctrl-click a second cell to compare the two</source>
        <translation>Strg-Klick auf eine zweite Zelle vergleicht beide</translation>
    </message>
    <message>
        <source>Double-click a cell to pick it, then Export Header</source>
        <translation>Zelle per Doppelklick wählen, dann „Header exportieren“</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Measuring the leaders again</source>
        <translation>Misst die Führenden erneut</translation>
    </message>
    <message>
        <source>Measuring, %1 of %2</source>
        <translation>Misst, %1 von %2</translation>
    </message>
    <message>
        <source>Run goes on from here</source>
        <translation>„Ausführen“ macht hier weiter</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Stopped at %1 of %2</source>
        <translation>Angehalten bei %1 von %2</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Hält an…</translation>
    </message>
    <message>
        <source>The inspection failed</source>
        <translation>Die Inspektion ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The sweep failed</source>
        <translation>Der Sweep ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>best so far: %1</source>
        <translation>bisher am besten: %1</translation>
    </message>
    <message>
        <source>best so far: %1 at %2</source>
        <translation>bisher am besten: %1 mit %2</translation>
    </message>
</context>
<context>
    <name>gridtune::SweepView</name>
    <message>
        <source>Copy Config</source>
        <translation>Konfiguration kopieren</translation>
    </message>
    <message>
        <source>Pick This Config</source>
        <translation>Diese Konfiguration wählen</translation>
    </message>
    <message>
        <source>Select the Best</source>
        <translation>Die beste markieren</translation>
    </message>
</context>
<context>
    <name>gridtune::TableView</name>
    <message>
        <source>%L1 of %L2 rows</source>
        <translation>%L1 von %L2 Zeilen</translation>
    </message>
    <message>
        <source>CPU timings</source>
        <translation>CPU-Zeiten</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search: words, or name=value</source>
        <translation>Suche: Wörter oder name=wert</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>speedups %1</source>
        <translation>Speedups %1</translation>
    </message>
</context>
<context>
    <name>gridtune::TimelineView</name>
    <message>
        <source>%1, from %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, Start %2</translation>
    </message>
    <message>
        <source>A lower bar is a pixel that is partly idle.</source>
        <translation>Ein niedrigerer Balken ist ein teilweise untätiges Pixel.</translation>
    </message>
    <message>
        <source>A timeline needs the time of each launch, which this file lacks. Record a trace:

%1</source>
        <translation>Eine Zeitleiste braucht die Zeit jedes Starts, die dieser Datei fehlt. Zeichnen Sie einen Trace auf:

%1</translation>
    </message>
    <message>
        <source>Block %1, grid %2</source>
        <translation>Block %1, Grid %2</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>Alles einpassen</translation>
    </message>
    <message>
        <source>Fit the Selected Kernel</source>
        <translation>Markierten Kernel einpassen</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Launches left out for lack of a time: %1.</source>
        <translation>Mangels Zeit ausgelassene Starts: %1.</translation>
    </message>
    <message>
        <source>One of %1 in this pixel. Zoom in to see them.</source>
        <translation>Einer von %1 in diesem Pixel. Vergrößern Sie, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Rows that do not fit: %1.</source>
        <translation>Zeilen, die nicht hineinpassen: %1.</translation>
    </message>
    <message>
        <source>The file has no start times: launches are laid end to end, so gaps and overlaps do not show.</source>
        <translation>Die Datei enthält keine Startzeiten: Die Starts sind aneinandergereiht, Lücken und Überlappungen daher nicht zu sehen.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Wheel or W, S: zoom.  Drag or A, D: pan.  F: fit all.  Z: fit the kernel.  A lower bar is partly idle.</source>
        <translation>Mausrad oder W, S: zoomen.  Ziehen oder A, D: schieben.  F: alles.  Z: Kernel.  Niedrigere Balken sind teils untätig.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>copies and fills</source>
        <translation>Kopieren und Füllen</translation>
    </message>
    <message>
        <source>other kernels</source>
        <translation>andere Kernel</translation>
    </message>
</context>
<context>
    <name>gridtune::View</name>
    <message>
        <source>CSV numbers (*.csv)</source>
        <translation>CSV-Zahlen (*.csv)</translation>
    </message>
    <message>
        <source>Copy Numbers as CSV</source>
        <translation>Zahlen als CSV kopieren</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save View</source>
        <translation>Ansicht speichern</translation>
    </message>
    <message>
        <source>a view is saved as .png, .svg, .pdf or .csv. End the name with one.</source>
        <translation>eine Ansicht wird als .png, .svg, .pdf oder .csv gespeichert. Lassen Sie den Namen so enden.</translation>
    </message>
    <message>
        <source>the picture could not be drawn. Try a smaller size.</source>
        <translation>das Bild konnte nicht gezeichnet werden. Versuchen Sie eine kleinere Größe.</translation>
    </message>
</context>
<context>
    <name>gridtune::WarningsBar</name>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>Show in Full</source>
        <translation>Vollständig zeigen</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Warnungen: %1</translation>
    </message>
</context>
<context>
    <name>gridtune::WindowKeeper</name>
    <message>
        <source>Reopen</source>
        <translation>Neu öffnen</translation>
    </message>
    <message>
        <source>Reopen the window in %1?</source>
        <translation>Das Fenster in der Sprache %1 neu öffnen?</translation>
    </message>
    <message>
        <source>The running sweep stops. What it has measured stays in its study.</source>
        <translation>Der laufende Sweep wird angehalten. Was er gemessen hat, bleibt in seiner Studie.</translation>
    </message>
    <message>
        <source>The same files are opened again, with the spec and the policy. Filters, the undo history and the choices in the views start anew. Otherwise the language changes at the next start.</source>
        <translation>Dieselben Dateien werden wieder geöffnet, mit der Spec und der Richtlinie. Filter, Rückgängig-Verlauf und die Einstellungen der Ansichten beginnen von vorn. Andernfalls wechselt die Sprache beim nächsten Start.</translation>
    </message>
</context>
<context>
    <name>gridtune::Workbench</name>
    <message>
        <source>%1 of %2 measurements crashed or gave a wrong result. Check the spec's grid and the sizes of its buffers before you trust the others.</source>
        <translation>%1 von %2 Messungen stürzten ab oder lieferten ein falsches Ergebnis. Prüfen Sie das Grid der Spec und die Größen ihrer Puffer, bevor Sie den übrigen trauen.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Use rocRAND's Defaults</source>
        <translation>Standards von rocRAND &amp;verwenden</translation>
    </message>
    <message>
        <source>Edit Spec</source>
        <translation>Spec bearbeiten</translation>
    </message>
    <message>
        <source>Inspect Again…</source>
        <translation>Erneut inspizieren…</translation>
    </message>
    <message>
        <source>Remotes…</source>
        <translation>Remote-Rechner…</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Set &amp;Defaults…</source>
        <translation>Standards &amp;festlegen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop the running sweep?</source>
        <translation>Den laufenden Sweep anhalten?</translation>
    </message>
    <message>
        <source>The open spec is for %1. Open that of %2 to measure more of it.</source>
        <translation>Die geöffnete Spec gehört zu %1. Öffnen Sie die von %2, um davon mehr zu messen.</translation>
    </message>
    <message>
        <source>The sweep finished, but not on every device that you chose.
%1</source>
        <translation>Der Sweep ist fertig, aber nicht auf allen gewählten Geräten.
%1</translation>
    </message>
    <message>
        <source>These files measure the same things. Compare sets them against each other; the other views show them merged, as repeats.</source>
        <translation>Diese Dateien messen dasselbe. „Vergleich“ stellt sie gegenüber; die anderen Ansichten zeigen sie zusammengeführt, als Wiederholungen.</translation>
    </message>
    <message>
        <source>These files name no default config, so speedups are relative to each case's best.</source>
        <translation>Diese Dateien nennen keine Standardkonfiguration; Speedups beziehen sich daher auf die beste jedes Falls.</translation>
    </message>
    <message>
        <source>This sweep was measured on %1 (%2), which is not among this machine's devices. Test a remote that has one, and choose it in the toolbar.</source>
        <translation>Dieser Sweep wurde auf %1 (%2) gemessen, das nicht zu den Geräten dieses Rechners gehört. Testen Sie einen Remote-Rechner, der eines hat, und wählen Sie es in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>What it has measured stays in its study, and Run goes on from there.</source>
        <translation>Was er gemessen hat, bleibt in seiner Studie, und „Ausführen“ macht dort weiter.</translation>
    </message>
    <message>
        <source>rocRAND chooses by the speedup over its default configs, which these results do not name.</source>
        <translation>rocRAND wählt nach dem Speedup gegenüber seinen Standardkonfigurationen, die diese Ergebnisse nicht nennen.</translation>
    </message>
</context>
<context>
    <name>gridtune::Workspace</name>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
</context>
</TS>
