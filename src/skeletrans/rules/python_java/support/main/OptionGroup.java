package support;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Some options of an ArgumentParser. Of an exclusive group's, a command line may have only one. */
public record OptionGroup(ArgumentParser parser, boolean exclusive, boolean required, List<CommandOption> members) {
    public void add(Map<String, ?> settings, String... names) {
        add(word -> word, settings, names);
    }

    public void add(Function<String, ?> type, Map<String, ?> settings, String... names) {
        parser.add(type, settings, names);
        members.add(Lists.get(parser.options, -1));
    }

    void check(Set<CommandOption> given) {
        List<CommandOption> present = members.stream().filter(given::contains).toList();
        if (exclusive && present.size() > 1) {
            throw present.get(1).problem("not allowed with argument " + present.get(0).title());
        } else if (required && present.isEmpty()) {
            String titles = String.join(" ", Lists.map(members, CommandOption::title));
            throw new ArgumentError("one of the arguments " + titles + " is required");
        }
    }
}
