package support;

import java.util.List;
import java.util.Map;

/** Writes maps as rows. `filler` stands for a missing key, and `extras` is "raise" or "ignore". */
public record CsvMapWriter(CsvWriter rows, List<String> names, Object filler, String extras) {
    public long writeHeader() {
        return rows.writeRow(names);
    }

    public long writeRow(Map<?, ?> row) {
        List<String> unknown = row.keySet().stream().filter(key -> !names.contains(key)).map(Values::repr).toList();
        if (!unknown.isEmpty() && extras.equals("raise")) {
            throw new IllegalArgumentException("dict contains fields not in fieldnames: " + String.join(", ", unknown));
        }
        return rows.writeRow(Lists.map(names, name -> Maps.<Object>getOrDefault(row, name, filler)));
    }

    public void writeRows(Iterable<? extends Map<?, ?>> maps) {
        maps.forEach(this::writeRow);
    }
}
