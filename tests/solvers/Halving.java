import java.util.Scanner;

// As on CodinGame, the class is Player whatever the file is called.
class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int left = 0, top = 0, right = in.nextInt() - 1, bottom = in.nextInt() - 1;
        in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        while (true) {
            String hint = in.next();
            if (hint.contains("L")) right = x - 1;
            if (hint.contains("R")) left = x + 1;
            if (hint.contains("U")) bottom = y - 1;
            if (hint.contains("D")) top = y + 1;
            x = (left + right) / 2;
            y = (top + bottom) / 2;
            System.out.println(x + " " + y);
        }
    }
}
