import java.io.FileReader;
import java.nio.charset.StandardCharsets;
import org.json.simple.JSONArray;
import org.json.simple.JSONObject;
import org.json.simple.parser.JSONParser;

/** Follows a chain of levels as students' programs do, with casts that allow for no other form. */
@SuppressWarnings("deprecation") // Students use the old parser, so this does too.
public class StudentReader {
  /** Takes the first file, the name of the link, the type of hp, and the link that ends a chain. */
  public static void main(String[] all) throws Exception {
    for (String run : all) {
      String[] args = run.split("\\|");
      for (String file = args[0]; !args[3].equals(String.valueOf(file)); ) {
        FileReader reader = new FileReader(file, StandardCharsets.UTF_8);
        JSONObject level = (JSONObject) new JSONParser().parse(reader);
        System.out.print(file + ":");
        for (Object item : (JSONArray) level.get("bricks")) {
          JSONObject brick = (JSONObject) item;
          Object hp = brick.get("hp");
          long hits = args[2].equals("String") ? Long.parseLong((String) hp) : (long) hp;
          System.out.print(" " + (long) brick.get("x") + "/" + hits);
        }
        System.out.println();
        file = (String) level.get(args[1]);
      }
    }
  }
}
